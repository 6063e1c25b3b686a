#include "analysis/statistics.h"

#include <math.h>

WinRate win_rate_of(int wins, int tries) {
    if (tries == 0) {
        return (WinRate){.high = 1};
    }
    const double z = 1.959964;
    double share = (double)wins / tries, prior = z * z / tries;
    double middle = (share + prior / 2) / (1 + prior);
    double reach = z * sqrt((share * (1 - share) + prior / 4) / tries) / (1 + prior);
    return (WinRate){share, fmax(0, middle - reach), fmin(1, middle + reach)};
}

double seats_chi_square(const int *wins, int seats) {
    double even = 0, squares = 0;
    for (int i = 0; i < seats; i++) {
        even += (double)wins[i] / seats;
    }
    for (int i = 0; i < seats; i++) {
        squares += (wins[i] - even) * (wins[i] - even);
    }
    return even > 0 ? squares / even : 0;
}

double seats_chi_square_limit(int seats) {
    return seats == 2 ? 6.63 : 9.21;
}
