# The small letters of each language, by which a file's legacy code page is told.
besides a to z:
  Polish: ąćęłńóśźż
  Czech: áčďéěíňóřšťúůýž
  Slovak: áäčďéíĺľňóôŕšťúýž
  Hungarian: áéíóöőúüű
  Croatian, Slovene: čćđšž
  Romanian: ăâîşţ
  German: äöüßé
  French, Dutch: àâçéèêëîïôœùûü
  Spanish: áéíñóúüºª
  Portuguese: áàâãçéêíóôõúºª
  Italian, Catalan: àçèéìíïòóùúü
  Danish, Norwegian: åæøé
  Swedish, Finnish, Estonian: åäöõüšžé
  Turkish: âçğıİîöşûü
  Lithuanian: ąčęėįšųūž
  Latvian: āčēģīķļņšūž
alone:
  Russian, Ukrainian, Belarusian: абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґў
  Serbian, Macedonian: абвгдђежзијклљмнњопрстћуфхцчџшѓќѕ
  Greek: αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ
  Hebrew: אבגדהוזחטיךכלםמןנסעףפץצקרשת
  Arabic, Persian: ءآأؤإئابةتثجحخدذرزسشصضطظعغػؼؽؾؿـفقكلمنهوىيپچژگک
