kind: catalogue
lang: hi
translated: model
strings:
  sheet.title: गुणा का साम्राज्य
  sheet.tagline: पासे फेंको, गुणा करो और सबसे बड़ा साम्राज्य बनाओ!
  sheet.credit: Małopolskie Centrum Nauki Cogiteon के कार्यपत्रक “Zbuduj swoje IMPERIUM mnożenia” पर आधारित।
  sheet.more-rows: पंक्तियाँ खत्म? पन्ने के पीछे लिखो।
  sheet.board-number: बोर्ड {n}
  sheet.blank-name: खाली बोर्ड {size}
  sheet.code: बोर्ड का कोड
  sheet.head-start:
    one: '**बढ़त:** दूसरी बारी वाले को शुरू में **{n} अंक** मिलता है।'
    other: '**बढ़त:** दूसरी बारी वाले को शुरू में **{n} अंक** मिलते हैं।'
  sheet.head-starts: '**बढ़त:** बारी के क्रम से, शुरू में **{points}** अंक मिलते हैं।'
  sheet.goal.solo: 'तुम्हारा लक्ष्य, अंकों में: {star} **{good}**   {star}{star} **{better}**   {star}{star}{star} **{best}**'
  sheet.goal.coop: 'तुम्हारी टीम का लक्ष्य: {star} **{good}**   {star}{star} **{better}**   {star}{star}{star} **{best}**'
  sheet.player.a: लाल
  sheet.player.b: नीला
  sheet.player.c: हरा
  sheet.player.d: बैंगनी
  sheet.name: नाम
  sheet.table.sum: पासे और क्षेत्रफल
  sheet.table.bonus: बोनस
  sheet.table.total: कुल
  sheet.table.head-start: बढ़त
  sheet.key.starts: घर
  sheet.key.obstacles: रुकावटें
  sheet.key.fields: बोनस इलाके
  sheet.key.forest: जंगल
  sheet.key.mountains: पहाड़
  sheet.key.desert: रेगिस्तान
  sheet.key.water: पानी
  sheet.key.obstacle: दीवार
  sheet.key.fertile: उपजाऊ खेत
  sheet.key.orchards: बाग
  sheet.key.minerals: खनिज
  sheet.key.science: विज्ञान
  sheet.how: कैसे खेलें
  sheet.example: उदाहरण
  sheet.rule.begin: '**जो उम्र में छोटा है**, वह रंग चुने और शुरू करे। फिर बारी-बारी से खेलो।'
  sheet.rule.begin-named: '**जो उम्र में छोटा है**, वह शुरू करे। बारी-बारी से खेलो। तुम्हारा रंग तुम्हारे नाम के पास लिखा है।'
  sheet.rule.begin-many-named: '**जो सबसे छोटा है**, वह शुरू करे। अपना रंग ढूँढ़ो और इस क्रम में खेलो: {order}'
  sheet.rule.begin-many: '**जो सबसे छोटा है**, वह रंग चुने और शुरू करे। इस क्रम में खेलो: {order}'
  sheet.rule.begin-solo: '**तुम्हें अकेले खेलना है।** जितना हो सके, उतना बड़ा साम्राज्य बनाओ।'
  sheet.rule.begin-coop: '**तुम एक टीम हो।** सबका अपना रंग है। बारी-बारी से खेलो और मिलकर सोचो।'
  sheet.rule.roll: '**दो पासे फेंको।** उतनी लंबी भुजाओं का आयत बनाओ, खड़ा या लेटा। अंदर उसका क्षेत्रफल लिखो।'
  sheet.rule.roll-special: '**दो पासे फेंको** ({dice})। उतनी लंबी भुजाओं का आयत बनाओ, खड़ा या लेटा। अंदर उसका क्षेत्रफल लिखो।'
  sheet.rule.grow: '**आगे बढ़ो।** पहला आयत तुम्हारे घर को ढके। हर नए आयत की भुजा तुम्हारे किसी आयत से सटे। रुकावटें, आयत और दूसरों के घर मत ढको।'
  sheet.rule.grow-solo: '**आगे बढ़ो।** पहला आयत घर को ढके। हर नए आयत की भुजा किसी पुराने आयत से सटे। रुकावटें और आयत मत ढको।'
  sheet.rule.bonus: '**बोनस।** एक चाल में पूरा बोनस इलाका ढको और क्षेत्रफल को उसकी संख्या से गुणा करो।'
  sheet.rule.double: '**दोनों पासों पर 1?** खाने पर निशान लगाओ और फिर फेंको।'
  sheet.rule.commando: '**कमांडो** {commando} खेल में एक बार, पहले आयत के बाद, पासे फेंकने के बदले कोई भी खाली खाना ले लो। तुम वहाँ से आगे बढ़ सकते हो।'
  sheet.rule.stuck: '**जगह नहीं?** बारी गई। लगातार तीन बारियाँ जाएँ तो रुक जाओ।'
  sheet.rule.win: सबके रुकने पर **सबसे ज़्यादा अंकों वाला जीतता है।**
  sheet.rule.win-solo: '**अपने तारे गिनो।** कुल अंकों से कितने तारे मिले?'
  sheet.rule.win-coop: अंत में **सबके अंक जोड़ो।** कितने तारे मिले?
  sheet.rule.turns:
    one: '**तुम्हारे पास {n} बारी है।** उसे तालिका की एक पंक्ति में लिखो।'
    other: '**तुम्हारे पास {n} बारियाँ हैं।** हर बारी की एक पंक्ति है, चाहे बारी खाली जाए।'
  sheet.dice.alike: हर एक पर संख्याएँ {faces}
  sheet.dice.unlike: एक पर संख्याएँ {first}, दूसरे पर {second}
  dice.title: कागज़ के पासे और चकरियाँ
  dice.line: दो पासे, {dice}।
  dice.nets: पासे
  dice.nets-how: '{scissors} पूरी रेखाओं पर काटो। टूटी रेखाओं पर मोड़ो। पट्टियों को अंदर चिपकाओ।'
  dice.spinners: चकरियाँ
  dice.spinners-how: बिंदु पर पेपर क्लिप रखो, उसे पेंसिल की नोक से टिकाओ और उँगली से घुमाओ।
