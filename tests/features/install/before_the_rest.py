from tests.features.install.tour import tour


def take_the_offer(player):
    for _ in tour(player):
        pass


STEPS = [(take_the_offer, {"install-game"})]
