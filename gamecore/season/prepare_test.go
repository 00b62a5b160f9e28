package season

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
)

func TestADecisionCanBeTakenBackUnlessALaterOneNeedsIt(t *testing.T) {
	s := inTheField(t)
	s.Cast[bob-1].Experience = 8
	s.Cast[cy-1].Finds = []gamecore.Find{{Weapon: "katana", Hit: 4}}
	before := encode(t, s)
	do(t, s, bob, "weapon/hand-weapon")
	do(t, s, cy, "give/katana/1")
	do(t, s, bob, "improve/hand-weapon")
	refused(t, s.Do(bob, "raise/def"), "Bob has 3")
	refused(t, s.Do(9, "raise/def"), "cannot be done")
	s = reopen(t, s)
	refused(t, s.TakeBack(0), "Practised: Hand Weapon 3+.")
	refused(t, s.TakeBack(3), "nothing")
	if err := s.TakeBack(1); err != nil || len(s.Cast[cy-1].Finds) != 1 || s.Cast[bob-1].Experience != 3 || len(s.Decisions()) != 2 {
		t.Errorf("%v: the cast is %+v", err, s.Cast)
	}
	s.TakeAllBack()
	if !bytes.Equal(encode(t, s), before) {
		t.Error("the season is not as it was")
	}
}

func TestDecisionsStandOnceTheEpisodeHasAired(t *testing.T) {
	s := inTheField(t)
	s.Cast[bob-1].Experience = 5
	do(t, s, bob, "raise/def")
	air(t, s)
	history := s.Cast[bob-1].History
	if s.Decisions() != nil || history[0] != (Entry{1, true, "Trained: Def +1."}) || !strings.Contains(history.Of(1)[0], "experience: coming through") {
		t.Errorf("his history is %+v", history)
	}
}

func TestWhatIsDoneAfterAnEpisodeHasBegunDoesNotCountTwice(t *testing.T) {
	s := inTheField(t)
	s.Cast[cy-1].Finds = []gamecore.Find{{Weapon: "katana", Hit: 4}}
	do(t, s, ann, SitOut)
	g := next(t, s)
	do(t, s, cy, "give/katana/1")
	if !s.Record(finish(t, g)) || len(s.Cast[ann-1].Finds) != 0 || len(s.Cast[cy-1].Finds) != 1 {
		t.Errorf("the cast is %+v", s.Cast)
	}
}

func TestTheComputerHandsRoundSpendsAndRestsTheHurt(t *testing.T) {
	s := inTheField(t)
	air(t, s)
	s.Cast[ann-1].Finds = []gamecore.Find{{Weapon: "deer-rifle", Hit: 4}}
	s.Cast[bob-1].Experience = 5
	s.Cast[cy-1].Experience = 0
	s.Cast[cy-1].Injuries = []gamecore.InjuryID{"bad-leg"}
	s.Prepare()
	if b := s.Cast[bob-1]; len(b.Finds) != 1 || !slices.Equal(b.Raise, []maps.StatID{"def"}) {
		t.Errorf("Bob is %+v", b)
	}
	areCalled(t, s.Roster().Resting, "Cy")
	once := encode(t, s)
	s.Prepare()
	if !bytes.Equal(encode(t, s), once) {
		t.Error("it has second thoughts")
	}
}

func TestAGameWithAnotherCastDoesNotCount(t *testing.T) {
	s, other := inTheField(t), inTheField(t)
	other.Cast[cy-1].ID = 40
	if s.Record(finish(t, next(t, other))) {
		t.Error("it counts")
	}
}

func TestADamagedCastIsRefusedWithTheCause(t *testing.T) {
	for want, damage := range map[string]func(*Season){
		`no injury is called "gout"`:  func(s *Season) { s.Cast[0].Injuries = []gamecore.InjuryID{"gout"} },
		"-4 experience":               func(s *Season) { s.Cast[0].Experience = -4 },
		"miss -1 episodes":            func(s *Season) { s.Cast[0].Misses = -1 },
		`no weapon is called "ray"`:   func(s *Season) { s.Cast[0].Finds = []gamecore.Find{{Weapon: "ray"}} },
		`no store called "gold"`:      func(s *Season) { s.Held = gamecore.Stores{"gold": 1} },
		"ledger: the members are not": func(s *Season) { s.Ledger = &Ledger{} },
		"living has id 9":             func(s *Season) { s.Ledger = &Ledger{Before: s.party(), Done: []Decision{{Member: 9}}} },
		"ledger: Ann": func(s *Season) {
			s.Ledger = &Ledger{Before: s.party()}
			s.Ledger.Before.Members[0].Profile = "ghost"
		},
	} {
		s := inTheField(t)
		damage(s)
		_, err := Decode(rulesets.All(), encode(t, s), "")
		refused(t, err, want)
	}
}

// Each run goes through its file before every episode, and a twin that never does must end the same.
func TestEveryRulesetPlaysASeasonThatReloadingDoesNotChange(t *testing.T) {
	slowtest.Skip(t)
	for _, id := range []string{"break-down", "scavenge", "until-daybreak", "escape-from-innswich", "plague-pits"} {
		file, err := maps.Open(id)
		if err != nil {
			t.Fatal(err)
		}
		e := file.Episode
		rules, _ := rulesets.All().For(e)
		var runs [2]*Season
		for i := range runs {
			s, err := New(rulesets.All(), Plan{Seats: computerSeats(rules), Seed: 3, Script: LineUp(e, e, e)})
			if err != nil {
				t.Fatalf("%s: %v", id, err)
			}
			for !s.Over() {
				s.Prepare()
				if i == 1 {
					s = reopen(t, s)
				}
				air(t, s)
			}
			runs[i] = s
		}
		if !bytes.Equal(encode(t, runs[0]), encode(t, runs[1])) {
			t.Errorf("%s: reloading has changed the season", id)
		}
	}
}
