#include "map/symmetry.h"

static const struct {
    const char *name;
    int images, seats;
} kinds[SYMMETRY_COUNT] = {
    {"none", 1, 0}, {"mirror", 2, 2}, {"rotate2", 2, 2}, {"rotate3", 3, 3}, {"kaleidoscope", 6, 3},
};

const char *symmetry_name(int symmetry) {
    return kinds[symmetry].name;
}

int symmetry_images(Symmetry symmetry) {
    return kinds[symmetry].images;
}

int symmetry_seats(Symmetry symmetry) {
    return kinds[symmetry].seats;
}

/* Divides by 2^30, rounding halves away from zero so that mirror images stay exact. */
static int32_t unscale(int64_t value) {
    int64_t half = (int64_t)1 << 29;
    return (int32_t)((value + (value < 0 ? -half : half)) / (2 * half));
}

static Point turn_thirds(Point at, int thirds) {
    if (thirds == 0) {
        return at;
    }
    int64_t cosine = -((int64_t)1 << 29);
    int64_t sine = thirds == 1 ? 929887697 : -929887697; /* sin 120 degrees times 2^30 */
    return (Point){unscale(at.x * cosine - at.y * sine), unscale(at.x * sine + at.y * cosine)};
}

Point symmetry_point(Symmetry symmetry, int image, Point at) {
    if (image == 0) {
        return at;
    }
    if (symmetry_seats(symmetry) == 2) {
        return (Point){-at.x, symmetry == SYMMETRY_MIRROR ? at.y : -at.y};
    }
    return turn_thirds((Point){image < 3 ? at.x : -at.x, at.y}, image % 3);
}

int symmetry_owner(Symmetry symmetry, int image, int owner) {
    if (image == 0 || owner == 0) {
        return owner;
    }
    if (symmetry_seats(symmetry) == 2) {
        return owner == 3 ? 3 : 3 - owner;
    }
    int mirrored = image < 3 || owner == 1 ? owner : 5 - owner;
    return (mirrored - 1 + image) % 3 + 1;
}

bool symmetry_reflects(Symmetry symmetry, int image) {
    return image >= (symmetry == SYMMETRY_MIRROR ? 1 : 3);
}

int symmetry_inverse(Symmetry symmetry, int image) {
    bool third = symmetry_seats(symmetry) == 3 && (image == 1 || image == 2);
    return third ? 3 - image : image;
}
