package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// The questions of leaving the table.
const (
	AskLeave   gamecore.QuestionID = "leave"
	AskGetaway gamecore.QuestionID = "getaway"
)

// IsOpen reports whether one of the episode's exits has been brought what it needs, and its conditions hold.
func (s *Scenario) IsOpen(exit *maps.Exit) bool {
	if s.Wanted(exit.Needs) != nil {
		return false
	}
	return len(exit.When) == 0 || s.unmet(s.story.exits[slices.IndexFunc(s.game.Episode.Exits, func(x maps.Exit) bool { return x.ID == exit.ID })]) == nil
}

// TurnsToWait is how many must begin before an exit's conditions on the turn hold.
func (s *Scenario) TurnsToWait(exit *maps.Exit) (turns int) {
	for _, c := range exit.When {
		if c.Kind == maps.IfTurn {
			turns = max(turns, c.Number-s.game.Board.Turn)
		}
	}
	return turns
}

// Wanted returns the first of some items that has yet to be delivered, or nil.
func (s *Scenario) Wanted(needs []maps.ID) *gamecore.Item {
	for _, id := range needs {
		if it := s.Item(id); it != nil && !it.Gone {
			return it
		}
	}
	return nil
}

// AtExit reports whether a base is where it must be to leave by an exit.
func (s *Scenario) AtExit(b physics.Base, exit *maps.Exit) bool {
	if b.Level != exit.Level {
		return false
	}
	if exit.Across > 0 {
		return s.inGateway(b, exit.Across)
	}
	return s.game.Layout.Zone(exit.Zone).Holds(b)
}

// ExitSpot returns the middle of an exit.
func (s *Scenario) ExitSpot(exit *maps.Exit) physics.Point {
	if exit.Across > 0 {
		return s.Gateway
	}
	return s.game.Layout.Zone(exit.Zone).Centre()
}

// ExitPieces lists the terrain that an exit lies around.
func (s *Scenario) ExitPieces(exit *maps.Exit) []physics.PieceID {
	if exit.Across > 0 {
		return nil
	}
	pieces := s.game.Layout.Zone(exit.Zone).Pieces()
	if len(s.game.Board.Cleared) > 0 {
		return slices.DeleteFunc(slices.Clone(pieces), func(id physics.PieceID) bool { return slices.Contains(s.game.Board.Cleared, id) })
	}
	return pieces
}

// mayUse reports whether an exit is for a model.
func (s *Scenario) mayUse(m *gamecore.Model, exit *maps.Exit) bool {
	return s.game.Sides[m.Side].ID == exit.Side && !m.Risen
}

// WayOut returns an open exit that a model could take by itself now, or nil.
func (s *Scenario) WayOut(m *gamecore.Model) *maps.Exit {
	for i := range s.game.Episode.Exits {
		if exit := &s.game.Episode.Exits[i]; !exit.Together && s.mayUse(m, exit) && s.AtExit(m.Base, exit) && s.IsOpen(exit) {
			return exit
		}
	}
	return nil
}

// Escape takes a model off the table, unharmed.
func (s *Scenario) Escape(id gamecore.ModelID) {
	s.host.TakeOff(id, gamecore.Escaped, s.style.Exits, "{model} gets away.")
}

// Aboard lists the models in play that could leave by an exit.
func (s *Scenario) Aboard(exit *maps.Exit) []gamecore.ModelID {
	aboard, _ := s.partAt(exit)
	return aboard
}

// partAt splits the models in play that an exit is for into those who are at it, and the rest.
func (s *Scenario) partAt(exit *maps.Exit) (aboard, behind []gamecore.ModelID) {
	for m := range s.game.InPlay(s.game.SideOf(exit.Side)) {
		switch {
		case !s.mayUse(m, exit):
		case s.AtExit(m.Base, exit):
			aboard = append(aboard, m.ID)
		default:
			behind = append(behind, m.ID)
		}
	}
	return aboard, behind
}

// OfferGetaway lets a side end the episode by an exit that it leaves by together.
func (s *Scenario) OfferGetaway() {
	s.settleItems()
	for i := range s.game.Episode.Exits {
		exit := &s.game.Episode.Exits[i]
		if !exit.Together || !s.IsOpen(exit) || s.Over() {
			continue
		}
		aboard, behind := s.partAt(exit)
		if len(aboard) == 0 {
			continue
		}
		q := gamecore.Question{ID: AskGetaway, Model: aboard[0], Prompt: s.getawayPrompt(exit, aboard, behind)}
		if s.game.Confirm(s.game.SideOf(exit.Side), q, "Leave now", "Wait another turn") {
			s.getAway(exit, aboard, behind)
		}
	}
}

// GetAwayFrom takes the getaway that a model is at, and ends the game. It is for a trial of what that comes to.
func (s *Scenario) GetAwayFrom(m *gamecore.Model) {
	for i := range s.game.Episode.Exits {
		if exit := &s.game.Episode.Exits[i]; exit.Together && s.mayUse(m, exit) && s.AtExit(m.Base, exit) && s.IsOpen(exit) {
			aboard, behind := s.partAt(exit)
			s.getAway(exit, aboard, behind)
			s.Settle()
			return
		}
	}
}

// spares reports whether those who miss a getaway would count for neither side.
// They are casualties, whatever the exit says, if none of them is able.
func (s *Scenario) spares(exit *maps.Exit, behind []gamecore.ModelID) bool {
	return exit.Spares && slices.ContainsFunc(behind, s.host.Able)
}

func (s *Scenario) getawayPrompt(exit *maps.Exit, aboard, behind []gamecore.ModelID) string {
	if len(behind) == 0 {
		return "Everyone who is left is at the " + Noun(exit.Name) + "."
	}
	fate := "count as lost"
	if s.spares(exit, behind) {
		fate = "score for neither side"
	}
	gap := func(id gamecore.ModelID) physics.Length { return s.gapToExit(s.game.Board.Model(id).Base, exit) }
	nearest := slices.MinFunc(behind, func(a, b gamecore.ModelID) int { return cmp.Compare(gap(a), gap(b)) })
	return fmt.Sprintf("%s is %v from the %s. %d aboard; %d left behind would %s.",
		s.game.Board.Model(nearest).Name, gap(nearest), Noun(exit.Name), len(aboard), len(behind), fate)
}

// gapToExit is how far a base that is not at an exit has still to go. It never reads as nothing.
func (s *Scenario) gapToExit(b physics.Base, exit *maps.Exit) physics.Length {
	if exit.Across > 0 {
		return max(b.At.Dist(s.Gateway)-b.Radius, physics.Inch/10)
	}
	return max(s.game.Layout.Zone(exit.Zone).GapTo(b), physics.Inch/10)
}

func (s *Scenario) getAway(exit *maps.Exit, aboard, behind []gamecore.ModelID) {
	spared := s.spares(exit, behind)
	for _, id := range aboard {
		s.Escape(id)
	}
	for _, id := range behind {
		if spared {
			s.game.Figure(id).Note(s.style.Exits, "{model} is left to find another way out.")
		} else {
			s.host.TakeOff(id, gamecore.Removed, s.style.Exits, "{model} is left to the dead.")
		}
	}
	s.Propose(Ending{Cause: GotAway, Reason: "The " + strings.ToLower(s.game.Sides[s.game.SideOf(exit.Side)].Name) + " got away."})
}
