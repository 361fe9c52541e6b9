#include "physics/box2d_internals.hpp"

#include <cstring>
#include <vector>

namespace {

// These repeat the private fields that b2BroadPhase and b2Body begin with.
struct TreeFields {
  int32 root;
  b2TreeNode* nodes;
  int32 count;
  int32 capacity;
  int32 free_list;
  int32 insertions;
};
struct BroadPhaseFields {
  TreeFields tree;
  int32 proxy_count;
  int32* moves;
  int32 move_capacity;
  int32 move_count;
};
struct BodyFields {
  b2BodyType type;
  uint16 flags;
};
static_assert(sizeof(TreeFields) == sizeof(b2DynamicTree), "this file is written for Box2D 2.4");

// Returns a copy of the first fields of `object`.
template <class Fields>
Fields read_fields(const void* object) {
  Fields fields{};
  std::memcpy(&fields, object, sizeof fields);
  return fields;
}

// Lets `edit` change the first fields of `object`.
template <class Fields, class Edit>
void edit_fields(const void* object, Edit edit) {
  auto fields = read_fields<Fields>(object);
  edit(fields);
  std::memcpy(const_cast<void*>(object), &fields, sizeof fields);
}

template <class Edit>
void edit_broad_phase(b2World& world, Edit edit) {
  edit_fields<BroadPhaseFields>(&world.GetContactManager().m_broadPhase, edit);
}

}  // namespace

struct TerrainTree {
  TreeFields fields{};
  std::vector<b2TreeNode> nodes;
};

namespace {

std::shared_ptr<const TerrainTree> save_tree(b2World& world) {
  auto saved = std::make_shared<TerrainTree>();
  edit_broad_phase(world, [&](BroadPhaseFields& broad_phase) {
    // Box2D would look for contacts round each new fixture, but terrain has none with itself.
    const TreeFields& tree = broad_phase.tree;
    for (int i = 0; i < tree.capacity; ++i) tree.nodes[i].moved = false;
    broad_phase.move_count = 0;
    *saved = {tree, {tree.nodes, tree.nodes + tree.capacity}};
  });
  return saved;
}

// Each fixture is added to a tree that seems empty, which takes no search, and is given the leaf
// that it had before. Leaves are in the order of their fixtures, because none was ever freed.
void copy_tree(b2World& world, const TerrainTree& saved,
               const std::function<void(std::size_t)>& add_fixture) {
  const auto bytes = static_cast<int32>(saved.nodes.size() * sizeof(b2TreeNode));
  auto* nodes = static_cast<b2TreeNode*>(b2Alloc(bytes));
  std::memcpy(nodes, saved.nodes.data(), bytes);
  edit_broad_phase(world, [](BroadPhaseFields& broad_phase) { b2Free(broad_phase.tree.nodes); });

  const auto set_tree = [&](int32 root, int32 free_list) {
    edit_broad_phase(world, [&](BroadPhaseFields& broad_phase) {
      broad_phase.tree = saved.fields;
      broad_phase.tree.nodes = nodes;
      broad_phase.tree.root = root;
      broad_phase.tree.free_list = free_list;
      broad_phase.move_count = 0;
    });
  };
  std::size_t fixture = 0;
  for (int32 id = 0; id < saved.fields.count; ++id) {
    if (!saved.nodes[id].IsLeaf()) continue;
    set_tree(b2_nullNode, id);
    add_fixture(fixture);
    ++fixture;
    void* const new_fixture = nodes[id].userData;
    nodes[id] = saved.nodes[id];
    nodes[id].userData = new_fixture;
  }
  set_tree(saved.fields.root, saved.fields.free_list);
}

void search_tree(const b2TreeNode* nodes, int32 id, const b2AABB& area,
                 const std::function<void(b2Fixture&)>& visit) {
  const b2TreeNode& node = nodes[id];
  if (node.IsLeaf()) return visit(*static_cast<b2FixtureProxy*>(node.userData)->fixture);
  const auto overlaps = [&](const b2AABB& box) {
    return box.lowerBound.x <= area.upperBound.x && area.lowerBound.x <= box.upperBound.x &&
           box.lowerBound.y <= area.upperBound.y && area.lowerBound.y <= box.upperBound.y;
  };
  if (overlaps(nodes[node.child2].aabb)) search_tree(nodes, node.child2, area, visit);
  if (overlaps(nodes[node.child1].aabb)) search_tree(nodes, node.child1, area, visit);
}

}  // namespace

void each_fixture_in(const b2World& world, const b2AABB& area,
                     const std::function<void(b2Fixture&)>& visit) {
  const auto tree = read_fields<TreeFields>(&world.GetContactManager().m_broadPhase);
  const bool any = tree.root != b2_nullNode && b2TestOverlap(tree.nodes[tree.root].aabb, area);
  if (any) search_tree(tree.nodes, tree.root, area, visit);
}

std::shared_ptr<const TerrainTree> add_terrain_fixtures(
    b2World& world, std::size_t count, const std::function<void(std::size_t)>& add_fixture,
    std::shared_ptr<const TerrainTree> earlier) {
  if (earlier) {
    copy_tree(world, *earlier, add_fixture);
    return earlier;
  }
  for (std::size_t i = 0; i < count; ++i) add_fixture(i);
  return save_tree(world);
}

void pretend_enabled(b2Body& body) {
  constexpr uint16 enabled_flag = 0x20;
  edit_fields<BodyFields>(&body, [](BodyFields& fields) { fields.flags |= enabled_flag; });
}
