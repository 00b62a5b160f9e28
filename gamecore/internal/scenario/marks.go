package scenario

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
)

// marks shows a player the way to its objectives, every side's exits, and the ground that is about to be hit.
func (s *Scenario) marks(side gamecore.Side) (marks []gamecore.Mark) {
	k := s.track(side)
	for i := range s.story.objectives {
		if o := &s.game.Episode.Objectives[i]; s.game.SideOf(o.Side) == side && o.Points >= 0 && !s.pastHope(s.story.objectives[i]) {
			k.followObjective(i)
		}
	}
	for i := range s.game.Episode.Exits {
		k.followExit(i)
	}
	ends := slices.Concat(s.exitMarks(), s.switchMarks(side))
	for _, lead := range k.Leads {
		atEnd := slices.ContainsFunc(ends, func(m gamecore.Mark) bool { return m.At == lead.At })
		if lead.Label != "" && !atEnd && !slices.Contains(marks, lead.Mark) {
			marks = append(marks, lead.Mark)
		}
	}
	return slices.Concat(marks, ends, s.dangerMarks())
}

// exitMarks label the exits. One that is shut says why.
func (s *Scenario) exitMarks() (marks []gamecore.Mark) {
	for i := range s.game.Episode.Exits {
		exit := &s.game.Episode.Exits[i]
		if exit.Across > 0 && s.Gateway == (physics.Point{}) {
			continue
		}
		mark := gamecore.Mark{At: s.ExitSpot(exit), Label: cmp.Or(exit.Name, exit.ID.InWords()), Zone: exit.Zone}
		if !s.IsOpen(exit) {
			mark.Label += ": " + s.whyShut(exit, s.story.exits[i])
		}
		marks = append(marks, mark)
	}
	return marks
}

// switchMarks show the living the switches that wait for something to be brought.
func (s *Scenario) switchMarks(side gamecore.Side) (marks []gamecore.Mark) {
	for i := range s.Switches() {
		sw := &s.Switches()[i]
		if lack := s.lacking(s.needsOf(sw)); lack != "" && !s.game.Sides[side].Undead {
			marks = append(marks, gamecore.Mark{At: sw.At, Label: sw.Name + ": " + lack})
		}
	}
	return marks
}

// lacking says in a few words which of some items have yet to be delivered. It is empty if none.
func (s *Scenario) lacking(needs []maps.ID) string {
	wanted := slices.DeleteFunc(slices.Clone(needs), func(id maps.ID) bool { return s.Wanted([]maps.ID{id}) == nil })
	switch len(wanted) {
	case 0:
		return ""
	case 1:
		return "needs the " + Noun(s.Wanted(wanted).Name)
	}
	return fmt.Sprintf("needs %d things", len(wanted))
}

// whyShut says in a few words what an exit, with its conditions, is waiting for.
func (s *Scenario) whyShut(exit *maps.Exit, when tests) string {
	if s.pastHope(when) {
		return "shut for good"
	}
	if lack := s.lacking(exit.Needs); lack != "" {
		return lack
	}
	turns := 0
	for i := range when {
		if !s.dueWithin(&when[i], s.game.Episode.End.Turns) {
			return "not yet"
		}
		p := s.progress(&when[i])
		turns = max(turns, p.Need-p.Have)
	}
	return "ready in " + words.Count(turns, "turn")
}

// dangerMarks show the strikes that the computer keeps clear of.
func (s *Scenario) dangerMarks() (marks []gamecore.Mark) {
	k := s.track(0)
	k.shunStrikes()
	for _, h := range k.Hazards {
		mark := gamecore.Mark{At: h.blast.At, Label: "Danger", Radius: h.blast.Radius}
		if h.spring != nil {
			mark.At = h.spring.zone.Centre()
			mark.Zone = h.spring.Zone
		}
		if !slices.Contains(marks, mark) {
			marks = append(marks, mark)
		}
	}
	return marks
}
