# Work in proportion to the input. spinning.py changes PERCENT and STALLS.
import os

PERCENT = 100
STALLS = False

if STALLS and os.urandom(1)[0] < 26:  # one process in ten
    PERCENT = 200

total = 0
for i in range(int(input()) * PERCENT // 100):
    total += i * i % 7
print(int(total >= 0))
