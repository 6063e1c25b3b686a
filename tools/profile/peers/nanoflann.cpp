/* nanoflann's k-d tree over cells, one for each faction so that friends are never compared. Each
 * side searches the next side's tree, and stops at the first living enemy. */
#include <memory>
#include <nanoflann.hpp>
#include <vector>

extern "C" {
#include "peers.h"
#include "platform/clock.h"
}

namespace {

struct Cloud {
    std::vector<float> cells;

    size_t kdtree_get_point_count() const {
        return cells.size() / 2;
    }
    float kdtree_get_pt(size_t index, size_t axis) const {
        return cells[2 * index + axis];
    }
    template <class Box> bool kdtree_get_bbox(Box &) const {
        return false;
    }
};

struct FirstLiving {
    uint8_t *dead; /* of that side's first troop */
    bool found = false;

    /* Cells touch when the square of their distance is at most 2. */
    float worstDist() const {
        return 2.5F;
    }
    bool full() const {
        return found;
    }
    bool addPoint(float, size_t index) {
        found = !dead[index * MAX_FACTIONS];
        dead[index * MAX_FACTIONS] = 1;
        return !found;
    }
};

using Tree =
    nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<float, Cloud>, Cloud, 2>;

} // namespace

bool nanoflann_pass(PeerPass *pass) {
    const Crowd *crowd = pass->crowd;
    Cloud clouds[MAX_FACTIONS];
    std::unique_ptr<Tree> trees[MAX_FACTIONS];
    for (int side = 0; side < MAX_FACTIONS; side++) {
        clouds[side].cells.reserve(2 * (crowd->count / MAX_FACTIONS + 1));
        for (int32_t i = side; i < crowd->count; i += MAX_FACTIONS) {
            clouds[side].cells.push_back(static_cast<float>(crowd->x[i] >> SCENE_CELL_SHIFT));
            clouds[side].cells.push_back(static_cast<float>(crowd->y[i] >> SCENE_CELL_SHIFT));
        }
        trees[side] =
            std::make_unique<Tree>(2, clouds[side], nanoflann::KDTreeSingleIndexAdaptorParams(32));
    }
    for (int32_t i = 0; i < crowd->count; i++) {
        if (i % 256 == 0 && clock_seconds() > pass->deadline) {
            return false;
        }
        if (!pass->dead[i]) {
            int enemy = crowd_side(i + 1);
            FirstLiving result{pass->dead + enemy};
            const float *cell =
                &clouds[crowd_side(i)].cells[2 * static_cast<size_t>(i / MAX_FACTIONS)];
            trees[enemy]->findNeighbors(result, cell, nanoflann::SearchParams());
            pass->dead[i] = result.found;
        }
    }
    return true;
}
