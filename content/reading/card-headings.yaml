# The headings of a table of cards, by the field that each fills. Case, accents and punctuation do not count.
# Of two headings for one field, the earlier wins. The words of languages other than English are model-translated.
title: [
  title, name, card, cardname, cardtitle, heading, naam, название, nazwa, tytuł, imię, karta, název, jméno, titul, nadpis, назва,
  ім'я, заголовок, картка, карта, titel, kartenname, kartentitel, bezeichnung, karte, título, nombre, nome, carta,
  titre, nom, intitulé, carte, الاسم, اسم, العنوان, عنوان, البطاقة, नाम, शीर्षक, कार्ड, 名称, 名稱, 名字, 标题, 標題,
  卡名, 牌名, 卡牌, カード名, 名前,
  ]
count: [
  count, qty, quantity, copies, copy count, qnt, qnty, qte, quant, cnt, duplicates, duplication, how many, pcs,
  number of copies, num copies, no of copies, number of cards, num cards, no of cards, number in deck,
  number to print, print count, in deck, multiplicity, occurrences, instances, repeat, quantità, quantidade, aantal,
  количество, ilość, liczba kopii, liczba kart, liczba sztuk, kopie, sztuk, sztuki, szt,
  egzemplarze, počet, počet kusů, počet kopií, množství, kusů, ks, кількість, к-сть, копії, копій, примірники,
  anzahl, kartenanzahl, anz, menge, kopien, stück, stückzahl, exemplare, cantidad, cant, copias, ejemplares,
  unidades, número de copias, número de cartas, quantité, exemplaires, nombre d'exemplaires, nombre de cartes,
  nombre de copies, nb, nbre, الكمية, كمية, العدد, النسخ, عدد النسخ, मात्रा, प्रतियाँ, प्रतियां, 数量, 數量, 张数, 張數,
  份数, 枚数,
  ]
text: [
  text, cardtext, rules text, rule text, effect text, ability text, game text, body text, effect, effects, rules,
  rule, ability, abilities, description, desc, body, instructions, tekst, efekt, treść, zasady, zdolność,
  działanie, opis, účinek, pravidla, schopnost, popis, popisek, текст, ефект, правила, здібність, опис, kartentext,
  regeltext, effekt, wirkung, regel, regeln, fähigkeit, beschreibung, texto, efecto, reglas, habilidad,
  descripción, texte, effet, règle, règles, capacité, النص, نص, التأثير, تأثير, القواعد, القدرة, الوصف, وصف, पाठ,
  प्रभाव, नियम, क्षमता, विवरण, वर्णन, 文本, 文字, 效果, 规则, 規則, 能力, 描述, 说明, 說明, テキスト, ルールテキスト, 効果,
  ]
cost: [
  cost, price, mana cost, mana, koszt, cena, náklady, вартість, ціна, kosten, preis, coste, costo, precio, coût,
  prix, التكلفة, الكلفة, السعر, लागत, कीमत, मूल्य, 费用, 費用, 花费, 消耗, 价格,
  ]
type: [
  type, cardtype, kind, category, typ, rodzaj, kategoria, druh, kategorie, тип, вид, категорія, kartentyp,
  kartenart, tipo, categoría, catégorie, النوع, نوع, الفئة, प्रकार, श्रेणी, 类型, 類型, 种类, 类别,
  ]
flavour: [
  flavour, flavor, flavour text, flavor text, fluff, lore, quote, story, tekst fabularny, fabuła, cytat, příběh,
  citát, цитата, художній текст, stimmungstext, zitat, ambientación, texto de ambientación, cita, ambiance,
  texte d'ambiance, citation, اقتباس, القصة, उद्धरण, कहानी, 背景故事, 风味文字, 引言,
  ]
image: [
  image, img, picture, pic, art, artwork, illustration, photo, graphic, image file, image path, image name,
  art file, art path, picture file, filename, file, obraz, obrazek, grafika, ilustracja, zdjęcie, obrázek,
  ilustrace, зображення, малюнок, ілюстрація, картинка, bild, grafik, abbildung, foto, imagen, ilustración, arte,
  dibujo, dessin, visuel, الصورة, صورة, الرسم, चित्र, छवि, तस्वीर, 图片, 圖片, 图像, 插图, 插画, 卡图,
  ]
icon: [icon, symbol, ikona, іконка, значок, символ, icono, símbolo, icône, symbole, الرمز, أيقونة, चिह्न, आइकन, 图标, 圖標]
colour: [colour, color, kolor, barwa, barva, колір, farbe, couleur, اللون, لون, रंग, 颜色, 顏色]
value: [value, wartość, hodnota, значення, wert, valor, valeur, القيمة, मान, 数值, 点数]

# These are as often a card's own number or sum, so its cells must look like copies. `Nombre` is French here,
# and `Art` German.
perhaps-count: [amount, number, num, "#", "n", "x", frequency, freq, liczba, nombre, número, عدد, संख्या]
perhaps-type: [art]
# Not a part of the game: beside these, a table still gets the usual template.
remark: [
  notes, note, comments, comment, remarks, todo, to do, status, design notes, designer notes, art notes, artist,
  uwagi, notatki, komentarz, poznámka, poznámky, komentář, примітки, нотатки, коментар, notizen, notiz, anmerkung,
  anmerkungen, kommentar, notas, nota, comentarios, remarque, remarques, commentaire, commentaires, ملاحظات,
  टिप्पणी, 备注, 備註,
  ]
serial: [id, "#", "no", nr, num, number, index, row, lp, číslo, номер, nummer, número, numéro, الرقم, क्रमांक, 编号, 序号]
# Passed over in a heading of several words, as in `Card name` and `Copies in deck`.
filler: [
  card, cards, card's, the, of, in, per, deck, to, print, total, karty, kart, karet, w, talii, v, balíčku, картки, карти,
  карток, karte, karten, der, im, de, la, en, el, mazo, carta, cartas, carte, cartes, du, البطاقة, البطاقات, कार्ड,
  का, की, 卡牌, 卡片,
  ]
# Passed over too, as in `Card text EN`.
language: [en, eng, english, cs, cz, pl, uk, ua, de, es, fr, it, pt, nl, ru, ja, jp, zh, cn, ar, hi]
