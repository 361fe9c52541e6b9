#include "support/rig.hpp"

TEST_CASE("saving writes only what was changed here") {
  Rig rig(Sketch{"P", "#"}.map_properties("run.speed=4"), "jump.cut=0.9");
  replace_file(rig.tuning_file, "# mine\n[jump]\nheight = 3 # low\n");
  rig.app.editor().set(tunable("jump.height"), 5);
  rig.app.editor().set(tunable("fall.gravity_scale"), 2);
  rig.app.editor().set(tunable("fall.gravity_scale"), 1.4F);
  rig.app.editor().save();
  CHECK(read_file(rig.tuning_file) == "# mine\n[jump]\nheight = 5 # low\n");
  CHECK(rig.app.editor().unsaved().empty());

  replace_file(rig.tuning_file, "[jump]\nheight = 6\n");
  rig.frames(12);
  CHECK(rig.world().tuning().jump_height == 6);
}

TEST_CASE("a slider wins over the level and --set, and revert goes back to the last save") {
  Rig rig(Sketch{"P", "#"}.map_properties("run.speed=4"), "jump.cut=0.9");
  TuningEditor& editor = rig.app.editor();
  editor.set(tunable("run.speed"), 8);
  editor.save();
  editor.set(tunable("run.speed"), 9);
  editor.set(tunable("jump.cut"), 0.1F);
  CHECK(rig.world().tuning().jump_cut == 0.1F);
  editor.revert();
  rig.frames(12);
  CHECK(rig.world().tuning().run_speed == 8);
  CHECK(rig.world().tuning().jump_cut == 0.9F);
}

TEST_CASE("a save that fails loses neither the changes nor the file") {
  Rig rig(Sketch{"P", "#"});
  replace_file(rig.tuning_file, "[jump\nhalf typed");
  rig.app.editor().set(tunable("jump.height"), 5);
  CHECK(error_of([&] { rig.app.editor().save(); }) == Mentions{"tuning.toml:1"});
  CHECK(rig.app.editor().unsaved().size() == 1);
  CHECK(read_file(rig.tuning_file) == "[jump\nhalf typed");
}

TEST_CASE("a key that the user's file sets is saved there") {
  Rig rig(Sketch{"P", "#"});
  const Path user = rig.scratch.write("user.toml", "jump.height = 2\n");
  rig.frames(12);
  rig.app.editor().set(tunable("jump.height"), 5);
  rig.app.editor().save();
  CHECK(read_file(user) == "jump.height = 5\n");
}
