title: سودوکوی روزانه
subtitle: از آسان تا سخت
language: fa
difficulty: [easy, medium, hard]
count: 36
layout: 4
front: [title, copyright, contents, rules, techniques]
hints: true
printer: download
seed: persian
