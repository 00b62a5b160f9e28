package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// byTheBook lets the solo rules answer, for as long as it is the zombies' action phase.
func (s *story) byTheBook() {
	s.T.Helper()
	for s.Board().Acting == zombies && s.Question().Seat == 1 {
		s.Give(s.referee().Script(gamecore.Brief{Level: gamecore.Book}, s.Question()).Answer)
	}
}

// Covers: solo
func TestSoloTokensGoToTheZombiesClosestToAnySurvivor(t *testing.T) {
	s := newStory(t)
	ann, bob := s.add("survivor", xy(10, 10)), s.add("survivor", xy(40, 40))
	s.add("zombie", ann.East(15))
	second, first := s.add("zombie", ann.South(9)), s.add("zombie", bob.West(7))
	s.add("zombie", bob.North(11))
	s.set.beginPhase(1, "Action phase", zombies, "")
	s.startAt(tokensStage)
	got := s.referee().Script(gamecore.Brief{Level: gamecore.Book}, s.Question()).Models
	if want := ruletest.IDs(first, second); !slices.Equal(got, want) {
		t.Errorf("the tokens go to %v, want %v", got, want)
	}
}

// Covers: solo
func TestSoloZombiesWalkStraightAtTheNearestSurvivorAndAttack(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(20, 20)).facing(xy(40, 20))
	s.add("survivor", xy(45, 45))
	nearby, far := s.add("zombie", ann.East(3)), s.add("zombie", ann.West(10)).idle()
	s.zombiesAct()
	s.Rolls(4, 4) // a hit, but Str 2 needs a 5 against Def 3
	s.byTheBook()
	nearby.IsFrom(ann, 0)
	far.IsAt(ann.West(6))
	s.Logs("unharmed")
}

// Covers: solo
func TestSoloZombiesGoRoundWhatIsInTheWay(t *testing.T) {
	s := newStory(t, ruletest.Outline(physics.Wall, 20, 14, 20, 22))
	s.add("survivor", xy(26, 20))
	z := s.add("zombie", xy(18, 20))
	s.zombiesAct()
	s.byTheBook()
	if at := z.Spot(); at.Y < physics.Inches(22) || at.X < physics.Inches(19) {
		t.Errorf("the zombie is at %v, and not round the wall's nearer end", at)
	}
}

// Covers: solo, barricades
func TestSoloZombiesAttackTheBarricadeThatKeepsThemOut(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Building, 20, 20, 28, 28), ruletest.Outline(physics.Door, 23, 20, 25, 20))
	s.gate(gamecore.Gate{Piece: 2, Barricades: 2})
	s.add("survivor", xy(24, 25))
	s.add("zombie", xy(24, 17))
	s.zombiesAct()
	s.Rolls(5)
	s.byTheBook()
	s.GateIs(gamecore.Gate{Piece: 2, Barricades: 1})
}

// Covers: solo
func TestASoloLeaderKeepsTwoZombiesBetweenItselfAndTheLiving(t *testing.T) {
	for screen, advances := range map[int]bool{1: false, 2: true} {
		s := newStory(t)
		ann := s.add("survivor", xy(10, 20))
		boss := s.add("leader", ann.East(16)).without(leader).with(leader, 0)
		for i := range screen {
			s.add("zombie", xy(20, 19.4+1.2*float64(i))).idle()
		}
		was := boss.Spot()
		s.zombiesAct()
		s.byTheBook()
		if got := boss.Spot().X < was.X; got != advances {
			t.Errorf("behind %d zombies, the Leader went from %v to %v", screen, was, boss.Spot())
		}
	}
}

// Covers: solo
func TestEverySoloZombieWithinAMoveOfASurvivorGetsIntoContact(t *testing.T) {
	for _, gap := range []float64{0.1, 0.4, 1.3, 3.9} {
		s := newStory(t)
		ann := s.add("survivor", xy(20, 20))
		ring := []figurine{s.add("zombie", ann.East(gap)).idle(), s.add("zombie", ann.North(gap)).idle(), s.add("zombie", ann.West(gap)).idle()}
		s.zombiesAct()
		s.byTheBook()
		for _, z := range ring {
			z.IsFrom(ann, 0)
		}
	}
}
