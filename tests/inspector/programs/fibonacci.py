"""Recursion with a dictionary that remembers."""

connus = {}


def fib(n):
    if n < 2:
        return n
    if n not in connus:
        connus[n] = fib(n - 1) + fib(n - 2)
    return connus[n]


for n in 5, 8:
    print(n, fib(n))
