# What the cells of a class list may say. Case, accents and spaces do not count.
# The words of languages other than English are model-translated.
level:
  easy: [
    easy, easier, simple, basic, beginner, low, lower, support, łatwy, łatwa, łatwe, prosty, podstawowy,
    lehká, lehký, lehké, snadná, snadný, jednoduchá, легкий, легка, легко, простий, leicht, einfach, fácil,
    básico, bajo, facile, débutant, سهل, سهلة, مبتدئ, आसान, सरल, 简单, 容易, 初级, 易,
    ]
  standard: [
    standard, std, normal, medium, middle, mid, intermediate, regular, core, zwykły, zwykła, średni, średnia,
    standardowy, normalny, běžná, běžný, střední, standardní, normální, звичайний, середній, стандартний,
    стандарт, mittel, estándar, medio, media, intermedio, moyen, moyenne, intermédiaire, عادي, متوسط, قياسي,
    सामान्य, मध्यम, मानक, 标准, 普通, 中等, 中级, 中,
    ]
  hard: [
    hard, harder, difficult, advanced, challenge, challenging, high, higher, extension, trudny, trudna,
    trudne, zaawansowany, těžká, těžký, těžké, obtížná, pokročilý, складний, складна, важкий, високий,
    schwer, schwierig, difícil, avanzado, alto, difficile, avancé, صعب, صعبة, متقدم, कठिन, मुश्किल, 困难, 难,
    高级,
    ]
size:
  large: [
    large, large print, larger, big, big print, enlarged, duży, duża, duże, duży druk, duża czcionka, velký,
    velké, velká, velké písmo, великий, великий шрифт, groß, großdruck, große schrift, grande, letra grande,
    grand, gros, gros caractères, grands caractères, كبير, كبيرة, خط كبير, बड़ा, बड़े, बड़ी, बड़े अक्षर, 大, 大字,
    大号, 大字版,
    ]
  usual: [
    normal, standard, regular, small, zwykły, zwykła, normalny, běžný, běžné, normální, звичайний, klein,
    estándar, normale, عادي, عادية, सामान्य, 普通, 正常, 标准,
    ]
answer:
  yes: [
    yes, y, x, ×, ✓, ✔, ☑, +, 1, true, tak, prawda, ano, pravda, так, ja, j, wahr, sí, verdadero, oui, vrai,
    نعم, हाँ, हां, 是,
    ]
  no: [no, n, 0, ☐, false, nie, fałsz, ne, nepravda, ні, nein, falsch, falso, non, faux, لا, नहीं, 否]
  # As good as an empty cell.
  open: ["-", "–", "—", "?", n/a, none, any, anyone, default, usual, brak, žádný, немає, keine, ninguno, aucun, 无]
# Besides the names that CLDR gives in the shipped languages.
language:
  en: [eng, po angielsku, anglicky, англ]
  pl: [po polsku, polsky]
  cs: [cz, česky, český, po czesku]
  uk: [ua, укр, ukrajinsky, po ukraińsku]
  de: [německy, po niemiecku]
  es: [castellano, castilian]
  ar: [عربي, عربية]
  hi: [हिंदी]
  zh: [cn, mandarin, mandarin chinese, simplified chinese, 汉语, 普通话, 简体中文]
  # The own names of some that we do not ship, as CLDR has them: opening each of its locales is too slow.
  af: [Afrikaans]
  sq: [shqip]
  am: [አማርኛ]
  hy: [հայերեն]
  az: [azərbaycan]
  eu: [euskara]
  be: [беларуская]
  bn: [বাংলা, bengali]
  bs: [bosanski]
  bg: [български]
  ca: [català]
  hr: [hrvatski]
  cy: [Cymraeg]
  da: [dansk]
  nl: [Nederlands]
  et: [eesti]
  fa: [فارسی, farsi, dari]
  fi: [suomi]
  fil: [Filipino, tagalog]
  ga: [Gaeilge]
  gl: [galego]
  ka: [ქართული]
  el: [Ελληνικά]
  gu: [ગુજરાતી]
  he: [עברית]
  hu: [magyar]
  is: [íslenska]
  id: [Indonesia]
  it: [italiano]
  ja: [日本語]
  kk: [қазақ тілі]
  ko: [한국어]
  ku: [kurdî (kurmancî)]
  lv: [latviešu]
  lt: [lietuvių]
  mk: [македонски]
  ms: [Melayu]
  ml: [മലയാളം]
  mr: [मराठी]
  mn: [монгол]
  ne: [नेपाली]
  nb: [norsk bokmål]
  ps: [پښتو, pushto]
  pt: [português]
  pa: [ਪੰਜਾਬੀ, panjabi]
  ro: [română]
  ru: [русский]
  sr: [српски]
  sk: [slovenčina]
  sl: [slovenščina]
  so: [Soomaali]
  sw: [Kiswahili]
  sv: [svenska]
  ta: [தமிழ்]
  te: [తెలుగు]
  th: [ไทย]
  ti: [ትግርኛ]
  tr: [Türkçe]
  ur: [اردو]
  uz: [o‘zbek]
  vi: [Tiếng Việt]
  yo: [Èdè Yorùbá]
# In a list with no headings, a column of these is no part of the names.
other:
  gender: [
    f, m, k, w, g, b, d, h, x, ž, ч, ж, х, д, м, male, female, boy, girl, chłopiec, dziewczynka, kobieta,
    mężczyzna, chlapec, dívka, muž, žena, хлопець, дівчина, чол, жін, junge, mädchen, männlich, weiblich,
    niño, niña, hombre, mujer, masculino, femenino, garçon, fille, masculin, féminin, ذكر, أنثى, लड़का, लड़की,
    पुरुष, महिला, 男, 女,
    ]
  mark: [
    a, b, c, d, e, f, good, very good, excellent, satisfactory, poor, pass, fail, present, absent, late,
    student, pupil, celujący, bardzo dobry, dobry, dostateczny, bdb, db, dst, obecny, nieobecny, výborný,
    chvalitebný, dobrý, відмінно, добре, sehr gut, gut, befriedigend, sobresaliente, notable, bien,
    suficiente, très bien, acquis, ممتاز, جيد, جيد جدا, उत्तम, 优, 良, 优秀, 良好, 及格,
    ]
  # Under `Role` or `Status`.
  no-pupil: [
    teacher, non-editing teacher, aide, teaching assistant, ta, administrator, admin, staff, parent, guardian,
    relative, proctor, owner, organizer, organiser, tobedeleted, nauczyciel, rodzic,
    učitel, вчитель, учитель, lehrer, lehrerin, lehrkraft, trainer/in, profesor, profesora, docente,
    enseignant, professeur, معلم, शिक्षक, 教师, 老师,
    ]
