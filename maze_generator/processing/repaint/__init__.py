class Repaint:
    def __init__(self, *a):
        pass

    def around(self, d):
        return d

    def give_up(self):
        pass
