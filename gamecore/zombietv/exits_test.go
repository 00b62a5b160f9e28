package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// byTheCar is Break Down with a Co-Star of 2 Hits in contact with the car, an
// Extra who is 3" from it with the can, and a zombie up the road.
func byTheCar(t *testing.T) (s *story, driver, carrier figurine) {
	s = storyIn(t, "break-down")
	table, car := s.set.Layout.Table, s.set.Layout.Find("car")
	beside := func(from where, gap physics.Length) where {
		return where(table.Nearest(physics.Point(from), car).Toward(physics.Point(from), 495+gap))
	}
	driver, carrier = s.add("suit", beside(xy(6, 28), 0)), s.add("survivor", beside(xy(14, 24), 3*physics.Inch))
	s.add("zombie", xy(30, 24))
	s.Board().Item(1).Carrier = carrier.ID
	return s, driver, carrier
}

func (s *story) theCar() ruletest.Piece { return ruletest.Piece(s.set.Layout.Find("car")) }

// Covers: exits, items, victory
func TestWithTheCanAtTheCarThoseInContactCanDriveOffInTheEndPhase(t *testing.T) {
	s, driver, carrier := byTheCar(t)
	straggler := s.add("survivor", driver.South(0.5)).idle()
	s.acts(survivors, zombies)
	carrier.Does("Go to", s.theCar())
	s.Answers("End phase")
	s.Prompts(survivors, `" from the car. 2 aboard; 1 left behind`)
	if o, ends := s.Game.OutcomeOf(s.Option("Leave now").Answer); !ends || o.Points(survivors) != 3 || o.Winner != survivors {
		t.Errorf("leaving is foretold as %+v", o)
	}
	if _, ends := s.Game.OutcomeOf(s.Option("Wait another turn").Answer); ends {
		t.Error("waiting is said to end the game")
	}
	s.Answers("Leave now")
	driver.Is(gamecore.Escaped)
	carrier.Is(gamecore.Escaped)
	straggler.Is(gamecore.Standing)
	s.ends(3, 0, "Sound Victory")
}

// Covers: exits, leave-the-helpless
func TestThoseLeftBehindAreLostOnlyIfInfectedOrAllHelplessOrTheExitSaysSo(t *testing.T) {
	for name, c := range map[string]struct {
		arrange func(s *story, leader figurine)
		dead    int
	}{
		"unhurt":   {func(*story, figurine) {}, 0},
		"infected": {func(_ *story, leader figurine) { leader.posed(gamecore.Body) }, 3},
		"helpless": {func(_ *story, leader figurine) { leader.stunned() }, 3},
		"stunned beside a friend": {func(s *story, leader figurine) {
			leader.stunned()
			s.add("survivor", leader.East(1))
		}, 0},
		"an exit that spares nobody": {func(s *story, _ figurine) { s.set.Episode.Exits[0].Spares = false }, 3},
	} {
		t.Run(name, func(t *testing.T) {
			s, _, carrier := byTheCar(t)
			c.arrange(s, s.add("natural-leader", xy(20, 28)).idle())
			s.acts(survivors, zombies)
			carrier.Does("Go to", s.theCar())
			s.Answers("End phase", "Leave now")
			s.scores(3, c.dead)
		})
	}
}

// Covers: exits
func TestTheGetawayCanWaitForALaterEndPhase(t *testing.T) {
	s, _, carrier := byTheCar(t)
	s.acts(survivors, zombies)
	carrier.Does("Go to", s.theCar())
	s.Rolls(3, 4)
	s.Answers("End phase", "Wait another turn", "End phase")
	s.Picks(carrier)
	carrier.Does("Move", xy(12, 24))
	s.Answers("End phase", "Leave now")
	s.ends(2, 0, "Minor Victory")
}

// Covers: exits
func TestThereIsNoGetawayWithoutTheCan(t *testing.T) {
	s, _, _ := byTheCar(t)
	s.Rolls(3, 4)
	s.endPhase()
	s.AwaitsOrders(zombies)
}

// Covers: exits, items
func TestACarrierWhoIsPushedAgainstTheCarHasBroughtTheCan(t *testing.T) {
	s, driver, _ := byTheCar(t)
	s.Board().Item(1).Carrier = driver.ID
	s.endPhase()
	s.OffersInAnyOrder("Leave now", "Wait another turn")
}
