# Practice for one technique. Every puzzle needs an X-Wing, the tutorial shows each technique on a
# position from this book, and the hints say where to look.
title: The X-Wing Workbook
subtitle: Learn to spot it, then practise
author: gridpress
require: x-wing
count: 24
layout: 2
pencil_marks: true
front: [title, contents, rules, techniques]
hints: true
printer: download
seed: x-wing
