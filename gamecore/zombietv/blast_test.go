package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// Covers: blast, shotgun
func TestABlastRollsForEveryBaseItTouchesAndFloorsTheRest(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10)).armed("shotgun")
	z := s.add("zombie", xy(14, 10)).deaf()
	// The template's radius is 1.5" and a base's 0.492".
	friend, spared := s.add("survivor", xy(14, 11.98)), s.add("zombie", xy(14, 7.99)).deaf()
	second := s.add("zombie", xy(15.4, 8.6)).deaf()
	s.survivorsAct()
	s.Rolls(3, 3, 5, 3, 2)
	ann.Does("Fire Shotgun", z)
	z.Is(gamecore.Removed)
	friend.Is(gamecore.Prone)
	friend.HasHits(1)
	second.Is(gamecore.Prone)
	spared.Is(gamecore.Standing)
}

// Covers: blast, shotgun
func TestAShotgunCatchesItsFirerAndStopsAtWalls(t *testing.T) {
	s := newStory(t, ruletest.Outline(physics.Wall, 12.2, 5, 12.2, 15))
	ann := s.add("survivor", xy(10, 10)).armed("shotgun")
	z, walled := s.add("zombie", xy(11.4, 10)).deaf(), s.add("zombie", xy(13, 10)).deaf()
	s.survivorsAct()
	if p := ann.Previews("Fire Shotgun", z); !slices.Contains(p.Warnings, "Too close: the blast would catch Survivor 1 as well.") {
		t.Errorf("the preview warns only of %q", p.Warnings)
	}
	s.Rolls(3, 4, 1)
	ann.Does("Fire Shotgun", z)
	ann.Is(gamecore.Removed)
	z.Is(gamecore.Prone)
	walled.Is(gamecore.Standing)
}

// Covers: scatter, audience-appreciation
func TestTheAudienceCanLengthenOrShortenAScatter(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 20)).armed("molotov")
	z := s.add("zombie", ann.East(7))
	s.applause(survivors, 1)
	s.survivorsAct()
	s.Rolls(1, 2, 1) // a miss, 2" off
	ann.Does("Throw Molotov", z)
	s.OffersInAnyOrder("Spend 1 Audience Appreciation: -1", "Keep it")
	s.Foretells(s.Question().Options[0].Answer, "on Zombie 1", 1)
	s.Rolls(2, 5)
	s.Answers("Spend 1")
	z.Is(gamecore.Removed)
}

// Covers: blast, shotgun
func TestAShotgunThatMissesHasNoBlast(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10)).armed("shotgun")
	z := s.add("zombie", ann.East(3)).deaf()
	s.survivorsAct()
	s.Rolls(2)
	ann.Does("Fire Shotgun", z)
	z.Is(gamecore.Standing)
}

// Covers: scatter, molotov, blast
func TestAMissedMolotovLandsADieOfInchesAwayInAnyDirection(t *testing.T) {
	landed := map[physics.Point]bool{}
	for direction := range gamecore.Face(compass) {
		s := newStory(t)
		ann := s.add("survivor", xy(10, 20)).armed("molotov")
		z := s.add("zombie", ann.East(7))
		s.survivorsAct()
		s.Rolls(1, 4, direction+1)
		ann.Does("Throw Molotov", z)
		z.Is(gamecore.Standing)
		ann.Lacks(gamecore.Jammed)
		events := s.Game.Events()
		e := events[slices.IndexFunc(events, func(e gamecore.Event) bool { return e.Kind == gamecore.Blasted })]
		if d := e.At.Dist(z.unit().Base.At); d < 3990 || d > 4010 || e.Radius != 1500 || landed[e.At] {
			t.Errorf("direction %d: a blast of radius %v lands %v away, on %v", direction+1, e.Radius, d, e.At)
		}
		landed[e.At] = true
	}
}

// Covers: scatter, molotov, blast
func TestAScatteredMolotovBurnsWhateverItLandsOn(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 20)).armed("molotov")
	z := s.add("zombie", ann.East(7))
	s.survivorsAct()
	s.Rolls(3, 1, 1, 2, 5) // an inch of scatter leaves the target under the template
	ann.Does("Throw Molotov", z)
	z.Is(gamecore.Removed)
}

// Covers: blast, molotov
func TestAMolotovDoesNotSpareItsThrower(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 20)).armed("molotov")
	z := s.add("zombie", ann.East(0.5))
	s.survivorsAct()
	s.Rolls(4, 2, 1)
	ann.Does("Throw Molotov", z)
	ann.Is(gamecore.Prone)
}
