title: 매일 스도쿠
subtitle: 쉬운 문제부터 어려운 문제까지
language: ko
difficulty: [easy, medium, hard]
count: 36
paper: b5
layout: 2
front: [title, copyright, contents, rules, techniques]
hints: true
printer: download
seed: korean
