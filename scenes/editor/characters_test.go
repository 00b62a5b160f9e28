package editor

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/editor/internal/workspace"
)

// designing opens the Characters tab on a playable episode.
func designing(t *testing.T) *formUser {
	if testing.Short() {
		t.Skip("paints every figure")
	}
	u := newFormUser(t, nil)
	u.click("Escape", "Characters")
	return u
}

func TestAMonsterAndItsWeaponAreMadeWithNoIDToType(t *testing.T) {
	u := designing(t)
	u.click("Weapons", "New weapon", "Hand Weapon")
	u.write("Called", "Cleaver")
	u.enter("Str bonus", 2)
	u.click("Add a trait", "High calibre", "Looks like", "Great blade", "Profiles", "New profile", "Tank")
	u.write("Called", "Zombie")
	u.enter("Hits", 6)
	u.click("Drop Slow", "Add an effect", "Leader", "Add a weapon", "Cleaver", "Bouncer figure", "Skin", "Bruised", "Rare")
	u.enter("Leader rank", 3)
	want := maps.Book{
		Weapons: []maps.Weapon{{ID: "cleaver", Like: "hand-weapon", Name: "Cleaver", Changes: maps.Changes{
			Cost: 2 + 3 + 2, Stats: []maps.Stat{{ID: "str_bonus", Amount: maps.Amount{Number: 2}}}, Traits: []maps.Trait{{ID: "high-calibre"}}, Looks: "great-blade",
		}}},
		Profiles: []maps.Profile{{
			ID: "own-zombie", Like: "tank", Name: "Zombie", Weapons: []maps.WeaponID{"cleaver"}, Figure: "heavy", Colours: maps.Colours{Skin: maps.RGB(0xb89ca4)},
			Changes: maps.Changes{
				Cost: 20 + 4*6 + 2 + 3*4 + 7, Rare: true, Stats: []maps.Stat{{ID: "hits", Amount: maps.Amount{Number: 6}}},
				Traits: []maps.Trait{{ID: "leader", Rank: 3}}, Without: []maps.ID{"slow"},
			},
		}},
	}
	if diff := cmp.Diff(want, u.episode().Book); diff != "" {
		t.Error(diff)
	}
	u.enter("Cost", 30)
	u.enter("Hits", 7)
	u.click("Put one on the table")
	u.clickAt(u.canvas.Area.Centre())
	u.write("Name", "Old Gus")
	e := u.episode()
	if posts := e.Side("zombies").Posts; e.Book.Profiles[0].Cost != 30 || len(posts) != 1 || posts[0].Name != "Old Gus" {
		t.Errorf("a typed cost has changed, or Old Gus is not there:\n%s", u.file(e))
	}
	u.playable()
}

func TestRenamingAndDeletingCarryThroughToAllThatNamesADesign(t *testing.T) {
	u := designing(t)
	u.workspace.Draft.Edit("", func(e *maps.Episode) {
		hits := []maps.Stat{{ID: "hits", Amount: maps.Amount{Number: 3}}}
		e.Book.Weapons = []maps.Weapon{{ID: "hook", Like: "cosh"}}
		e.Book.Profiles = []maps.Profile{
			{ID: "brute", Like: "zombie", Weapons: []maps.WeaponID{"hook"}, Changes: maps.Changes{Stats: hits, Without: []maps.ID{"claws"}}},
			{ID: "big", Like: "brute", Changes: maps.Changes{Traits: []maps.Trait{{ID: "rage"}}}},
		}
		e.Side("zombies").Models = []maps.Member{{Profile: "brute", Count: 1}}
		e.Sides[0].Models = []maps.Member{{Profile: "survivor", Count: 2, Weapons: []maps.WeaponID{"hook"}}}
	})
	u.tick()
	u.click("Brute")
	u.write("Called", "Ogre")
	u.click("Weapons", "Hook")
	u.write("Called", "Gaff")
	e := u.episode()
	if e.Book.Profiles[1].Like != "ogre" || e.Side("zombies").Models[0].Profile != "ogre" || e.Book.Profiles[0].Weapons[0] != "gaff" || e.Sides[0].Models[0].Weapons[0] != "gaff" {
		t.Errorf("an old name is left in\n%s", u.file(e))
	}
	u.click("Delete Gaff", "Profiles", "Delete Ogre")
	u.playable()
	big := u.rules().Designs().Profile("big")
	if big.Stat("hits").Value.Number != 3 || big.Trait("rage") == nil || !slices.Equal(big.Weapons, []maps.WeaponID{"claws"}) || len(u.episode().Side("zombies").Models) > 0 {
		t.Errorf("what is left is\n%s", u.file(u.episode()))
	}
}

func TestEveryRulesetsZombieCanBeReplacedAndGivenBack(t *testing.T) {
	for _, rules := range rulesets.All()[:slowtest.Size(len(rulesets.All()), 2)] {
		e := workspace.EmptyTable()
		e.Rules = rules.ID()
		objectives.NewWriter(e, rules).AddSides()
		e.Scores = []maps.Score{{Side: "survivors", For: maps.Eliminated, Points: 1, Of: []string{"zombie"}}}
		u := newFormUser(t, e)
		u.click("Characters", "New profile", "Zombie", "Takes the place of every Zombie")
		stat := u.rules().Designs().Profile("zombie").Stats[0]
		u.enter(stat.Name, stat.Max)
		u.playable()
		if got := u.rules().Designs().Profile("zombie").Stats[0].Value.Number; got != stat.Max {
			t.Errorf("%s: its %s is %d", rules.ID(), stat.Name, got)
		}
		u.click("Delete New Zombie")
		if !u.episode().Same(e) {
			t.Errorf("%s: deleting it leaves\n%s", rules.ID(), u.file(u.episode()))
		}
	}
}

func TestCardsAreLeftOutByTheirBoxes(t *testing.T) {
	u := designing(t)
	u.click("Cards", "Dead Faint", "Katana", "Sewer Rats", "Katana")
	u.enter("Hand", 2)
	if diff := cmp.Diff(maps.Cards{Without: []maps.ID{"dead-faint", "sewer-rats"}, Hand: new(2)}, u.episode().Book.Cards); diff != "" {
		t.Error(diff)
	}
	u.playable()
}

func TestCardsAreAddedSinglyOrAsASet(t *testing.T) {
	u := designing(t)
	u.click("Cards")
	for _, step := range []struct {
		click string
		want  maps.Cards
	}{
		{"Dry Ice", maps.Cards{With: []maps.ID{"dry-ice"}}},
		{"Play with this set", maps.Cards{}},
		{"Play with this set", maps.Cards{With: []maps.ID{"late-show"}}},
		{"Dry Ice", maps.Cards{With: []maps.ID{"late-show"}, Without: []maps.ID{"dry-ice"}}},
	} {
		u.click(step.click)
		if diff := cmp.Diff(step.want, u.episode().Book.Cards, cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("after %q: %s", step.click, diff)
		}
	}
	u.playable()
}

func TestAFaultInAProfileLeadsFromTheChecksToItsForm(t *testing.T) {
	u := designing(t)
	u.workspace.Draft.Edit("", func(e *maps.Episode) {
		e.Book.Profiles = []maps.Profile{{ID: "brute", Like: "zombie", Changes: maps.Changes{Traits: []maps.Trait{{ID: "raeg"}, {ID: "fast"}}}}}
	})
	u.click("Episode")
	u.tabs.openAt(u.rules().Check(u.episode())[0].Key)
	u.tick()
	u.click("Drop what does not fit")
	u.playable()
	if traits := u.episode().Book.Profiles[0].Traits; !slices.Equal(traits, []maps.Trait{{ID: "fast"}}) {
		t.Errorf("it is left with %v", traits)
	}
}
