package pulp

import "testing"

func TestShootingAtARushWarnsOfNoiseAndBrawlingDoesNot(t *testing.T) {
	s := newStory(t)
	s.add("drifter", 10, 10)
	s.add("zombie", 18, 10)
	s.zombiesAct()
	s.Warns(s.Option("Shoot").Answer, "noise")
	s.DoesNotWarn(s.Option("Brawl").Answer, "noise")
}

func TestAShotAShoutAndAScreamWarnOfNoise(t *testing.T) {
	s := newStory(t)
	ann, bob := s.add("drifter", 10, 10), s.add("hunter", 10, 20).fearing(screaming)
	z := s.add("zombie", 30, 10)
	s.begins()
	s.Warns(ann.Order("Shoot", z).Answer, "noise")
	s.Warns(ann.Order("Shout").Answer, "noise")
	s.DoesNotWarn(ann.Order("Hold").Answer, "noise")
	s.Warns(bob.Order("Hold").Answer, "screams")
}

func TestAFirstOrderWarnsOfItsHorrorCheck(t *testing.T) {
	s := newStory(t)
	ann := s.add("drifter", 10, 10)
	for i := range horde {
		s.add("zombie", 40, float64(2*i+2))
	}
	s.begins()
	s.Warns(ann.Order("Hold").Answer, "70% to keep calm")
	s.Rolls(4)
	ann.Moves(11, 10)
	s.DoesNotWarn(ann.Order("Hold").Answer, "horror")
}

func TestTheSheetSaysHowFarAMoveLeavesAnAction(t *testing.T) {
	s := newStory(t)
	ann := s.add("drifter", 10, 10)
	s.begins()
	ann.HasStatus(`6" and search, or 12" and attack`)
	ann.Moves(14, 10)
	ann.HasStatus(`2" and search, or 8" and attack`)
	ann.Moves(17, 10)
	ann.HasStatus(`Can move 5", and attack.`)
	ann.Cannot("rules out an action", "Shout")
}

func TestAShotsNoiseCountsAgainstItsWorth(t *testing.T) {
	s := newStory(t)
	ann := s.add("drifter", 10, 10)
	z := s.add("zombie", 20, 10)
	s.begins()
	p := s.Game.Guide().Preview(ann.Order("Shoot", z).Answer)
	if fells, _ := p.Headline(); p.Worth() > fells.P-noisePrice/2 {
		s.Fail("a shot at %v is worth %v", fells.P, p.Worth())
	}
}
