/* The statistics of counted wins. */
#pragma once

/* A share of 0 to 1, with its 95% confidence interval. */
typedef struct WinRate {
    double share, low, high;
} WinRate;

/* Wilson's interval, which stays sound near 0 and 1. With no tries it spans everything. */
WinRate win_rate_of(int wins, int tries);

/* Pearson's chi-square of the wins of two or three seats against an even split. */
double seats_chi_square(const int *wins, int seats);

/* The chi-square that fair seats pass in one run of a hundred. */
double seats_chi_square_limit(int seats);
