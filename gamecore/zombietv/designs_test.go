package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/casting"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

const butcherAndRanger = `
weapon = [{ id = "katana", name = "Elephant gun", like = "rifle", cost = 7, stats = { range = 30, str = 6 }, without = ["firearm"] }]
profile = [
  { id = "ranger", like = "survivor", weapons = ["katana"], stats = { shoot = 2 }, effects = ["plucky", "luck(3)"] },
  { id = "butcher", like = "tank", stats = { hits = 6, def = 6 }, without = ["body-armour"], rare = true },
  { id = "runner", like = "zombie", stats = { move = 8 }, cost = 4 },
]`

func storyWith(t *testing.T, change func(*maps.Episode)) *story {
	e := ruletest.WithBook(t, Rules(), butcherAndRanger)
	e.Sides = []maps.Side{{ID: sideIDs[survivors]}, {ID: sideIDs[zombies]}}
	if change != nil {
		change(e)
	}
	return storyOn(t, e)
}

func TestAnOwnGunInOwnHandsWoundsAnOwnMonster(t *testing.T) {
	for _, c := range []struct {
		dice []gamecore.Face
		left int
	}{{[]gamecore.Face{2, 4}, 5}, {[]gamecore.Face{2, 3}, 6}, {[]gamecore.Face{1}, 6}} {
		s := storyWith(t, nil)
		ann := s.add("ranger", xy(10, 10))
		butcher := s.add("butcher", ann.East(14)).deaf()
		s.survivorsAct()
		s.Rolls(c.dice...)
		ann.Does("Fire Elephant gun", butcher)
		butcher.HasHits(c.left)
	}
}

func TestASpawnBuysOwnProfilesButRareOnesOnlyByName(t *testing.T) {
	for _, c := range []struct {
		of   []maps.ProfileID
		want []string
	}{
		{nil, []string{"Zombie (5)", "Zombie Dog (5)", "Bloater (10)", "Zombie Leader (20)", "Rager (10)", "Tank (20)", "Runner (4)", "No more"}},
		{[]maps.ProfileID{"butcher", "runner"}, []string{"Butcher (20)", "Runner (4)", "No more"}},
	} {
		s := storyWith(t, func(e *maps.Episode) {
			e.End.Turns = 5
			e.Zones = []maps.Zone{{ID: "pit", At: new(ruletest.XY(40, 40)), Within: 4000}}
			e.Spawns = []maps.Spawn{{ID: "pit", Side: "zombies", Zones: []maps.ID{"pit"}, Ratings: slices.Repeat([]maps.Ratings{20}, 6), Of: c.of}}
		})
		s.add("survivor", xy(10, 10))
		s.Rolls(1)
		s.endPhase()
		s.OffersInAnyOrder(c.want...)
	}
}

func TestAPostHasItsOptionsAndAnyoneCanBuyAnOwnWeapon(t *testing.T) {
	e := ruletest.WithBook(t, Rules(), butcherAndRanger)
	clerk := maps.Member{Profile: "survivor", Weapons: []maps.WeaponID{"katana"}, Effects: []maps.EffectID{"rage"}}
	e.Sides[0].Posts = []maps.Post{{Member: clerk, At: ruletest.XY(5, 5)}}
	g := ruletest.FromTheTop(t, Rules(), e).Referee().(*game)
	if u := g.Unit(1); !u.Has(rage) || u.AttackWith("katana") == nil || u.Ratings != 8+7+2 {
		t.Errorf("the post is %+v", u.Character)
	}
	e.Sides[0].Posts[0].Weapons[0] = "smg"
	if problems := Rules().Check(e); len(problems) != 1 || problems[0].Key != "side[0].post[0].weapons" {
		t.Errorf("a weapon that it cannot take gives %v", problems)
	}
}

func TestASidekickFollowsAProfileThatIsLikeItsPartner(t *testing.T) {
	b := library.Book(ruletest.WithBook(t, Rules(), `profile = [{ id = "tom", like = "tim" }]`))
	mike, tom, cop := b.Plain("mike"), b.Plain("tom"), b.Plain("cop")
	if !mike.IsSidekickOf(&tom) || mike.IsSidekickOf(&cop) {
		t.Error("Mike does not know his partner")
	}
}

func TestCardsThatAreLeftOutAreNeverDealt(t *testing.T) {
	for book, want := range map[string]int{
		`cards = { hand = 1, without = ["dead-faint", "katana"] }`:     2,
		`cards = { hand = 0, without = ["dead-faint", "katana"] }`:     0,
		`cards = { without = ["dead-faint", "sewer-rats", "katana"] }`: 6,
	} {
		g := ruletest.FromTheTop(t, Rules(), ruletest.WithBook(t, Rules(), book)).Referee().(*game)
		held := 0
		for _, c := range g.Board.Cards {
			if c.Deck == catalogue.EventDeck && c.Place == gamecore.InHand {
				held++
			}
		}
		left := slices.Concat(g.remaining(catalogue.EventDeck), g.remaining(catalogue.ScavengeDeck))
		if held != want || slices.ContainsFunc(left, func(c *catalogue.Card) bool { return c.ID == "dead-faint" || c.ID == "katana" }) {
			t.Errorf("%s: %d Events are held, or a deck has a card that it should not", book, held)
		}
	}
}

func TestAZombieWithAnIDStaysWhenTheHordeIsCutOrSwapped(t *testing.T) {
	e := ruletest.Episode(Rules())
	e.Sides[1].Models = []maps.Member{{Profile: "zombie", Count: 40}, {ID: "boss", Profile: "tank", Count: 1}, {Profile: "rager", Count: 2}}
	for _, solo := range []bool{false, true} {
		horde := standardBook().builder().ForGame(e, solo, nil).Sides[zombies]
		if !slices.ContainsFunc(horde, func(entry casting.Entry) bool { return entry.ID == "boss" }) {
			t.Errorf("with the solo rules %v, the boss has gone", solo)
		}
	}
}

func TestStateOfDecaySparesARareMonster(t *testing.T) {
	s := storyWith(t, nil)
	butcher, runner := s.add("butcher", xy(10, 10)), s.add("runner", xy(20, 10))
	if s.set.canRot(butcher.unit()) || !s.set.canRot(runner.unit()) {
		t.Error("it takes the Butcher, or not the runner")
	}
}

func TestTheOnlyOneOfARareKindHasNoNumber(t *testing.T) {
	for count, want := range map[int]string{1: "Butcher", 2: "Butcher 1"} {
		s := storyWith(t, func(e *maps.Episode) {
			spawn := maps.Action{Kind: maps.DoSpawn, Profile: "butcher", Number: count, Zone: "yard"}
			e.Zones = append(e.Zones, maps.Zone{ID: "yard", Near: []maps.ID{"north"}, Within: 3 * physics.Inch})
			e.Triggers = []maps.Trigger{{ID: "late", When: []maps.Condition{{Kind: maps.IfTurn, Number: 9}}, Do: []maps.Action{spawn}}}
		})
		g := s.set
		if got := g.Unit(g.introduce(zombies, g.book().Plain("butcher"), "")).Name; got != want {
			t.Errorf("the first of %d is called %q", count, got)
		}
	}
}

func TestPostsThatWaitAreNumberedApart(t *testing.T) {
	g := storyWith(t, nil).set
	first := g.introduce(zombies, g.book().Plain("runner"), "")
	g.Figure(first).Pose(gamecore.Bystander, "", "")
	if got := g.Unit(g.introduce(zombies, g.book().Plain("runner"), "")).Name; got != "Runner 2" {
		t.Errorf("the second is called %q", got)
	}
}
