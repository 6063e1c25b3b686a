/* The numbers of the mind, which are found by play and not by thought. Times are in ticks, troops
 * as at swarm 1, and all else in percent. A personality scales some of them. */
#pragma once

#include <stdint.h>

typedef struct Tuning {
    /* Against an attack. */
    int32_t lag;     /* by which help may trail it */
    int32_t soak;    /* the damage that a star is left to take */
    int32_t give_up; /* the troops lacking at which a star is left to fall */
    int32_t hurry;   /* the time to spare at which help sets out, */
    int32_t hold_on; /* and the more at which it turns back */

    /* Against what could come. */
    int32_t fear_garrison; /* the share of each that is expected */
    int32_t fear_fleet;
    int32_t fear_busy;
    int32_t busy_lead;  /* by which a fleet must be nearer to its job, to count as busy */
    int32_t fear_made;  /* the share of coming production that counts */
    int32_t fear_level; /* more for each level at stake */
    int32_t fear_near;  /* it counts in full up to this, */
    int32_t fear_fade;  /* and then fades over this */
    int32_t fear_both;  /* the share of the lesser enemy */
    int32_t fear_soak;
    int32_t fear_lag;
    int32_t fear_hurry;
    int32_t fear_stake;  /* what each level at stake takes off the soak, */
    int32_t fear_early;  /* and off the lag */
    int32_t fear_futile; /* the share lacking at which nothing is kept back against it */

    /* What an attack needs. */
    int32_t react;          /* the time that the defender's help loses */
    int32_t respect;        /* the share of that help expected, */
    int32_t respect_going;  /* and once the attack has set out */
    int32_t respect_busy;   /* of that, for troops that have a job, */
    int32_t respect_pinned; /* or are needed at another star */
    int32_t third_share;    /* of the third faction's attack, that is counted on */
    int32_t edge;           /* troops to spare before it sets out */
    int32_t extra;          /* troops sent beyond the price, */
    int32_t extra_help;     /* and the share of the help */
    int32_t attack_kept;    /* the share of troops kept back that may go */
    int32_t attack_early;   /* by which a garrison may set out before it must */
    int32_t turn_in;        /* from its star, at which one that swerves names it */

    /* What an attack is worth. */
    int32_t level_worth;  /* troops */
    int32_t ground_worth; /* troops, for each level that we could build there */
    int32_t help_fought;  /* the share of the help that it expects to fight, */
    int32_t fight_cost;   /* and what each such troop costs */
    int32_t dread;        /* how much more a large fight costs */
    int32_t dread_purse;  /* the share of its purse that it risks without that */
    int32_t attack_haste; /* what a beat's delay adds to its price, */
    int32_t attack_size;  /* and each troop sent */
    int32_t attack_stick;
    int32_t demand; /* the least return */

    /* Builds and upgrades. */
    int32_t grow_haste;   /* what a beat's delay adds to the price, */
    int32_t grow_drag;    /* and a beat's flight */
    int32_t build_worth;  /* beside an upgrade */
    int32_t room_worth;   /* more for each later level */
    int32_t front_worth;  /* more where the sway is in doubt */
    int32_t sway_worth;   /* less for the enemies' sway, */
    int32_t risk_worth;   /* and again for each level */
    int32_t stray_sway;   /* below this sway of ours, */
    int32_t stray_worth;  /* it loses this for each ten */
    int32_t contest_cost; /* of each enemy bound there */
    int32_t lane_toll;    /* lost to each enemy star on the way */
    int32_t hold_time;    /* for which it must be safe once it is paid for, */
    int32_t hold_fear;    /* against this share of the enemy */
    int32_t hold_soak;
    int32_t hold_risk;  /* what each troop lacking then takes off its worth, */
    int32_t hold_level; /* and again for each level */
    int32_t grow_kept;
    int32_t grow_stick;
    int32_t grow_early;
    int32_t grow_extra; /* troops, so that it need not wait for the last straggler */
    int32_t grow_pay;   /* before an upgrade is done, until which its troops stand guard */
    int32_t grow_least; /* the return at which it pays at all */

    /* What draws the rest to a star. */
    int32_t pull_alarm; /* ours, by how soon it could be in danger, */
    int32_t pull_front; /* and by the enemies' sway */
    int32_t pull_enemy; /* an enemy's, by our sway */
    int32_t pull_far;   /* and this much more */
    int32_t pull_army;  /* the troops that it takes to feel that in full */
    int32_t pull_empty;
    int32_t pull_aimed;
    int32_t pull_star;   /* a star's stake, beyond its levels */
    int32_t alarm_slack; /* the share of the time to danger within which a camp is near enough */

    /* Where they camp. */
    int32_t camp_range;   /* of the spacing of the stars */
    int32_t camp_gap;     /* from an enemy's star */
    int32_t camp_open;    /* a post's worth beside a star's */
    int32_t camp_shy;     /* less for the enemies' sway */
    int32_t camp_stick;   /* more if they are bound there */
    int32_t camp_barrier; /* a garrison of so many is not marched past */
    int32_t camp_split;   /* the share of the first camp's gain that earns another */
    int32_t camp_packet;  /* the fewest troops that leave for one */
    int32_t home_share;   /* of those kept back, that stay in their garrison */

    /* What an enemy's loss is worth. */
    int32_t enmity;
    int32_t enmity_lead;   /* more by our lead over the bystander, */
    int32_t enmity_tilt;   /* and by its own */
    int32_t enmity_spared; /* late on, for the enemy that it is not finishing */
    int32_t allowance;     /* by which its purse grows in a thousand beats of its endgame */
    int32_t horizon;       /* the beats of production that count in a faction's strength, */
    int32_t horizon_late;  /* and the share of the beats played */
    int32_t crown_worth;   /* troops, until the race is nearly run */

    /* What a full nerve adds to enmity, and takes off respect and fear. */
    int32_t nerve_enmity, nerve_respect, nerve_fear;

    /* By how much a new plan must raise the odds, against likely enemies and bold ones. */
    int32_t search_gain, search_again;

    /* Where stars orbit, every flight changes from beat to beat, and a wary player would never stop
     * turning its troops. So it trusts them only this far, in its fear, its camps near enemies and
     * its early starts; and it keeps to a job by this much more. */
    int32_t orbit_trust, orbit_stick;
} Tuning;

/* For a duel, and for three sides. */
typedef struct Tunings {
    Tuning by_sides[2];
} Tunings;

extern const Tunings tuned;
