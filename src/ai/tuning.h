/* The numbers of the mind, which are found by play and not by thought. Times are in ticks, troops
 * as at swarm 1, and all else in percent. A personality scales some of them. */
#pragma once

#include <stdint.h>

typedef struct Tuning {
    /* Against an attack. */
    int32_t lag;     /* by which help may trail it */
    int32_t soak;    /* the damage that a star is left to take */
    int32_t give_up; /* the troops lacking at which a star is left to fall */
    int32_t ransom;  /* the troops that a star is worth defending with, for each level and one more */
    int32_t hurry;   /* the time to spare at which help sets out, */
    int32_t hold_on; /* and the more at which it turns back */

    /* Against what could come. */
    int32_t fear_garrison, fear_fleet, fear_busy; /* the share of each that is expected */
    int32_t busy_lead; /* by which a fleet must be nearer to its job, to count as busy */
    int32_t fear_level;                           /* more for each level at stake */
    int32_t fear_near, fear_fade; /* it counts in full up to the first, then fades over the second */
    int32_t fear_both;            /* the share of the lesser enemy */
    int32_t fear_soak, fear_lag, fear_hurry;
    int32_t fear_stake, fear_early; /* what each level at stake takes off the soak and the lag */
    int32_t fear_made, help_made;   /* the share of coming production that counts, theirs and ours */
    int32_t fear_futile; /* the share lacking at which nothing is kept back against it */

    /* Attacks. */
    int32_t react;                  /* the time that the defender's help loses */
    int32_t respect, respect_going; /* the share of it expected, before and after setting out */
    int32_t respect_busy;           /* and of that, for troops that have a job */
    int32_t respect_pinned;         /* or that are at, or bound for, another star under attack */
    int32_t third_share;            /* the share of the third faction's attack that is counted on */
    int32_t edge;                   /* troops to spare before it sets out */
    int32_t extra, extra_help;      /* troops sent beyond the price, and the share of the help */
    int32_t attack_kept;            /* the share of troops kept back that may go */
    int32_t level_worth, ground_worth, help_fought, fight_cost;
    int32_t attack_haste, attack_size; /* what a beat's delay, and a troop, add to its price */
    int32_t attack_stick, attack_early, demand;
    int32_t turn_in; /* from its star, at which an attack that swerves names it */

    /* Builds and upgrades. */
    int32_t grow_haste, grow_drag; /* what a beat's delay, and a beat's flight, add to the price */
    int32_t build_worth, room_worth, sway_worth, risk_worth, front_worth;
    int32_t stray_sway, stray_worth, contest_cost, lane_toll;
    int32_t hold_time, hold_fear, hold_soak, hold_risk, hold_level;
    int32_t grow_kept, grow_stick, grow_early, grow_least, packet;

    /* Where the rest wait. */
    int32_t pull_alarm, pull_front, pull_enemy, pull_empty, pull_star, pull_far, pull_aimed, pull_army;
    int32_t alarm_slack, camp_range, camp_gap, camp_stick, camp_shy, camp_march, camp_barrier, camp_open, home_share, camp_split, camp_packet;

    /* What an enemy's loss is worth. */
    int32_t enmity, enmity_lead, enmity_tilt;
    int32_t nerve_enmity, nerve_respect, nerve_fear, dread, crown_worth;

    /* By how much a new plan must raise the odds, against likely enemies and bold ones. */
    int32_t search_gain, search_again;
} Tuning;

/* For a duel, and for three sides. */
typedef struct Tunings {
    Tuning by_sides[2];
} Tunings;

extern const Tunings tuned;
