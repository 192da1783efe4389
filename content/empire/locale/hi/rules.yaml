kind: catalogue
lang: hi
translated: model
strings:
  rules.subtitle: पासे फेंको, आयत बनाओ, ज़मीन जीतो।
  rules.players: 2–4 खिलाड़ी
  rules.age: उम्र 8+
  rules.needs: दो पासे, रंगीन पेन
  rules.begin: अपना साम्राज्य बनाओ
  rules.first: '**जो सबसे छोटा है**, वह एक रंग और उसका घर (शुरुआती खाना) चुने और शुरू करे।'
  rules.roll: '**दो पासे फेंको।** ये आयत की भुजाएँ बताते हैं। उसे खड़ा या लेटा बनाओ। पहला आयत तुम्हारे घर को ढके। दूसरे का घर कभी मत ढको।'
  rules.area: '**गुणा करो** और अंदर क्षेत्रफल लिखो। ये तुम्हारे अंक हैं: इन्हें अपनी तालिका में जोड़ो।'
  rules.turns: '**बारी-बारी से खेलो।** आयत कहीं भी समाता हो, तो उसे बनाना ज़रूरी है।'
  rules.side: '**आगे बढ़ो।** हर नए आयत की भुजा, पूरी या थोड़ी, तुम्हारे किसी आयत से सटे। आयत एक-दूसरे पर कभी नहीं चढ़ते।'
  rules.obstacles: '**रुकावटों से बचो:** जंगल {fir}, पहाड़ {peak}, रेगिस्तान {cactus}, पानी और दीवारें। इनसे सटाकर आयत बना सकते हो।'
  rules.bonuses: बोनस जीतो
  rules.bonus: '**बोनस इलाकों** पर एक संख्या होती है: उपजाऊ खेत {fertile-fields}, बाग {orchards}, खनिज {minerals} और विज्ञान {science}। एक चाल में पूरा इलाका ढको और क्षेत्रफल को उस संख्या से गुणा करो।'
  rules.special: खास चालें
  rules.commando: '**कमांडो** {commando} खेल में एक बार, पहले आयत के बाद, पासे फेंकने के बदले कोई भी खाली खाना ले सकते हो, पर किसी का घर नहीं। फेंकने से पहले तय करो। यह एक खाने का आयत गिना जाता है, और तुम यहाँ से आगे बढ़ सकते हो।'
  rules.double: '**दोनों पासों पर 1?** खाने पर निशान लगाओ और फिर फेंको।'
  rules.end: खेल का अंत
  rules.stuck: '**जगह नहीं?** बारी गई। लगातार तीन बारियाँ जाएँ तो रुक जाओ। बाकी तब तक खेलें, जब तक वे भी न रुकें या बोर्ड न भर जाए।'
  rules.win: '**सबसे ज़्यादा अंकों वाला जीतता है।** अंक बराबर हों तो खेल बराबर।'
  rules.head-start-title: बढ़त
  rules.head-start: पहले खेलने से फ़ायदा होता है, इसलिए कुछ बोर्ड बाद वालों को शुरू में कुछ अंक देते हैं। कितने, यह पन्ने पर ऊपर लिखा है।
  rules.caption.first: '{a} {times} {b} = **{area}**'
  rules.caption.turned: घुमाने पर भी **{area}** ही।
  rules.caption.rival-start: दूसरे का घर मत ढको।
  rules.caption.side: भुजा सटी हुई है।
  rules.caption.corner: सिर्फ़ कोना काफ़ी नहीं।
  rules.caption.obstacle: बीच में जंगल है।
  rules.caption.whole-field: 'पूरा इलाका: {area} {times} {field1} = **{points}**'
  rules.caption.spoiled-field: अधूरा ढकने पर सिर्फ़ **{points}**, और बोनस बेकार।
  rules.caption.two-fields: 'दो इलाके: {area} {times} {field1} {times} {field2} = **{points}**'
  rules.caption.commando: पहाड़ों के पार, फिर वहाँ से आगे।
  rules.caption.double: एक खाना, फिर दोबारा पासे।
  rules.caption.no-room: '{a} {times} {b} कहीं नहीं समाता: बारी गई।'
