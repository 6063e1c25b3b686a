{"trefoil", {"easy", "easy"}, 0, 1},
