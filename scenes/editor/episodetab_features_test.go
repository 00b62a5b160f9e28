package editor

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/maps/prefabs"
	"deadair/physics"
	"deadair/scenes/editor/internal/workspace"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
)

// atShop starts with a table that has one building, of two storeys, and a ruleset's usual sides.
func atShop(t *testing.T, rules gamecore.Ruleset) *formUser {
	e := workspace.EmptyTable()
	e.Terrain = []maps.Terrain{maps.NewTerrain(physics.Building, "shop", prefabs.Points(30, 14, 42, 14, 42, 22, 30, 22)...)}
	e.Terrain[0].Height = 2
	u := newFormUser(t, e)
	u.click("Ruleset", rules.Vocabulary().Name)
	return u
}

// underEveryRuleset runs a test from [atShop], and expects an episode that can be played and saved.
// Under -short it takes one ruleset, which is not the editor's first.
func underEveryRuleset(t *testing.T, test func(*testing.T, *formUser)) {
	all := rulesets.All()
	for _, rules := range all[len(all)-slowtest.Size(len(all), 1):] {
		t.Run(string(rules.ID()), func(t *testing.T) {
			u := atShop(t, rules)
			test(t, u)
			u.click("Ending", "Add victory points") // something to play for
			u.playable()
			u.savesWhole()
		})
	}
}

// onTheShop is a spot in that building.
var onTheShop = prefabs.Points(33, 18)[0]

// savesWhole fails unless the draft, once saved, opens as the same episode.
func (u *formUser) savesWhole() {
	u.t.Helper()
	saved := store.Document{Episode: u.episode()}
	if err := saved.SaveAs(u.t.TempDir() + "/saved.toml"); err != nil {
		u.t.Fatal(err)
	}
	opened, err := store.OpenDocument(saved.Path)
	if err != nil {
		u.t.Fatal(err)
	}
	if diff := cmp.Diff(u.episode(), opened.Episode); diff != "" {
		u.t.Errorf("-saved +opened:\n%s", diff)
	}
}

func TestAnExitOnARoofCanNeedSeveralThings(t *testing.T) {
	underEveryRuleset(t, func(t *testing.T, u *formUser) {
		u.click("Features", "Add an exit", "Needs", "A new thing to carry", "Needs", "A new thing to carry", "Zones", "Way out")
		u.enterSpot("Centre", onTheShop)
		u.click("Features", "The roof")
		if x := u.episode().Exits[0]; x.Level != 2 || !slices.Equal(x.Needs, []maps.ID{"supplies", "supplies-2"}) {
			t.Errorf("the exit is %+v", x)
		}
	})
}

func TestAnItemCanBeHiddenInABuildingOrAZone(t *testing.T) {
	underEveryRuleset(t, func(t *testing.T, u *formUser) {
		u.click("Features", "Add a place to search", "Zones", "Add a zone", "Features", "Add a thing to carry", "Hidden in", "Shop", "Hidden in", "A place that I click…")
		zone := u.episode().Zones[len(u.episode().Zones)-1]
		u.clickAt(u.canvas.Camera.ToScreen(*zone.At))
		e := u.episode()
		if len(e.Searches) != 2 || e.Searches[1].In != zone.ID || e.Searches[1].Finds != nil || len(e.Items[0].HiddenIn) != 2 {
			t.Errorf("the item is %+v, and the searches %+v", e.Items[0], e.Searches)
		}
	})
}

func TestAnItemCanBeOfTheRulesOwnKindOrLieOnARoof(t *testing.T) {
	underEveryRuleset(t, func(t *testing.T, u *formUser) {
		own := u.rules().Vocabulary().ItemKind
		u.click("Features", "Add a thing to carry")
		u.enterSpot("Starts at", onTheShop)
		u.click("The roof", "Add a thing to carry")
		if own != maps.Carried {
			u.click("Kind", map[maps.ItemKind]string{maps.PlotPoint: "A plot point", maps.Token: "A token"}[own])
		}
		if items := u.episode().Items; items[0].KindUnder(own) != maps.Carried || items[0].Level != 2 || items[1].KindUnder(own) != own {
			t.Errorf("the items are %+v", items)
		}
	})
}

func TestASwitchCanStandOnARoofAndNeedAThing(t *testing.T) {
	underEveryRuleset(t, func(t *testing.T, u *formUser) {
		u.click("Features", "Add a switch", "Looks like", "Radio", "Needs", "A new thing to carry")
		u.write("Name", "The transmitter")
		u.enterSpot("Stands at", onTheShop)
		u.click("The roof")
		want := maps.Switch{ID: "the-transmitter", Name: "The transmitter", Style: "radio", At: onTheShop, Level: 2, Needs: []maps.ID{"supplies"}}
		if diff := cmp.Diff([]maps.Switch{want}, u.episode().Switches); diff != "" {
			t.Error(diff)
		}
	})
}

func TestASpawnPointBringsOnTheDead(t *testing.T) {
	underEveryRuleset(t, func(t *testing.T, u *formUser) {
		u.click("Features", "Add a spawn point")
		u.enter("On a 6", 12)
		if x := u.episode().Spawns[0]; x.Side != "zombies" || x.Ratings[5] != 12 {
			t.Errorf("the spawn is %+v", x)
		}
	})
}

func TestTheFirstScoreKeepsTheRulesOwnVerdictWorthWinning(t *testing.T) {
	underEveryRuleset(t, func(t *testing.T, u *formUser) {
		verdicts := func() (sides []maps.SideID) {
			for _, s := range u.episode().Scores {
				if s.For == maps.Won {
					sides = append(sides, s.Side)
				}
			}
			return sides
		}
		var want []maps.SideID
		for _, side := range u.rules().Sides() {
			if !side.Automatic && u.rules().Vocabulary().Verdict != "" {
				want = append(want, side.ID)
			}
		}
		for added := 1; added <= 2; added++ {
			u.click("Ending", "Add victory points")
			if !slices.Equal(verdicts(), want) || len(u.episode().Scores) != len(want)+added {
				t.Errorf("after %d, the scores are %+v", added, u.episode().Scores)
			}
		}
	})
}

func TestEachSideCanHaveANamedPostThatWaitsOnARoof(t *testing.T) {
	underEveryRuleset(t, func(t *testing.T, u *formUser) {
		for i, side := range u.rules().Sides()[:2] {
			at := onTheShop.Add(physics.Point{X: physics.Length(i) * 5 * physics.Inch})
			u.click("Sides")
			if len(u.episode().Sides) > 3 {
				u.click("Side")
			}
			u.click(side.Name, "Add a post", "Waits to join")
			u.write("Name", "Mrs Pike")
			u.enterSpot("Stands at", at)
			u.click("The roof")
			if posts := u.episode().Side(side.ID).Posts; len(posts) != 1 || posts[0].Name != "Mrs Pike" || !posts[0].Waits || posts[0].Level != 2 {
				t.Errorf("the posts of the %s are %+v", side.ID, posts)
			}
		}
	})
}

func TestTheAuthorChoosesTheOpponent(t *testing.T) {
	underEveryRuleset(t, func(t *testing.T, u *formUser) {
		for _, level := range gamecore.Opponents(u.rules().Sides()) {
			u.click("Sides", "Opponent", app.LevelButton(level).Label)
			if got := u.episode().Solo.Opponent; got != string(level) {
				t.Errorf("the opponent is %q, want %q", got, level)
			}
		}
	})
}

func TestShiftPutsATokenOnTheRoof(t *testing.T) {
	u := atHouse(t)
	u.click("Episode", "Escape")
	for i, tool := range []string{"Item", "Switch", "Post"} {
		u.click(tool)
		u.shifted(func() { u.tap(12+3*float64(i), 14) })
		if len(u.selected()) != 1 || *u.selected()[0].Level(u.episode()) != 1 {
			t.Errorf("the %s tool left %v selected in\n%s", tool, u.selected(), u.bytes())
		}
	}
}

func openDepot(t *testing.T) *formUser {
	file, err := maps.Open("testdata/story.toml")
	if err != nil {
		t.Fatal(err)
	}
	return newFormUser(t, file.Episode)
}

func TestTheCastBuilderKeepsTheModelsThatTheStoryNames(t *testing.T) {
	u := openDepot(t)
	u.click("Sides", "Edit the cast", "Hire", "Hire The Brain", "Done")
	u.playable()
	if cast := u.episode().Sides[0].Models; len(cast) != 3 || !slices.ContainsFunc(cast, func(m maps.Member) bool { return m.ID == "sergeant" }) {
		t.Errorf("the cast is %+v", cast)
	}
	u.click("Edit the cast", "Dismiss all", "Hire The Cop", "Leave as a draft")
	if heir := u.episode().Sides[0].Models[0]; heir.ID != "sergeant" {
		t.Errorf("the new cop is %+v", heir)
	}
	u.click("Edit the cast", "Dismiss all", "Hire The Brain", "Leave as a draft")
	if who := u.episode().Objectives[0].When[0].Who; who != "" {
		t.Errorf("the objective is still about %q, who has left the cast", who)
	}
}

func TestEditsToOneThingLeaveTheRestOfAStoryAsItWas(t *testing.T) {
	u := openDepot(t)
	want := u.episode()
	u.click("Features", "The fuse")
	u.write("Name", "A spare")
	u.click("Zones", "Yard")
	u.enter("Name", "Loading bay")
	u.playable()
	u.savesWhole()
	u.enter("Name", "Yard")
	u.click("Features")
	u.write("Name", "Fuse")
	u.click("Delete The flare")
	u.press(ebiten.KeyControl, ebiten.KeyZ)
	got := u.episode().Clone()
	got.Items[0].Name = want.Items[0].Name
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
