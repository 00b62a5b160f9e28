// Package recap reads a game's history for what the screens tell of it: what became
// of each of the cast and of each objective, and how the dice fell. It knows no ruleset.
package recap

import (
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/internal/words"
)

// Part is one of the cast, and what became of it.
type Part struct {
	// Model is as the game left it.
	Model gamecore.Model
	// Turn is that in which it fell, or else got away.
	Turn int
	// Killer dealt its last wound, and RoseAs is the model that it came back as. Either may be zero.
	Killer, RoseAs gamecore.ModelID
	// Kills is the number of enemies that it put down, each counted once.
	Kills int
	// End tells how it ended in one sentence, and Fate adds its kills.
	End, Fate string
}

// Lost reports whether the part ended as a body, or worse.
func (p *Part) Lost() bool { return down(p.Model.Posture) }

func down(p gamecore.Posture) bool { return p == gamecore.Body || p == gamecore.Removed }

// Story is a history, read.
type Story struct {
	sides []gamecore.SideInfo
	board gamecore.Board
	// exits holds each model's latest way out of play, and felled all whom it has put down.
	exits  map[gamecore.ModelID]exit
	felled map[gamecore.ModelID][]gamecore.ModelID
}

type exit struct {
	turn int
	by   gamecore.ModelID
	// wounded is set if it lost its last Hit, and text is its line in the log.
	wounded bool
	text    string
}

// Read goes through a history.
func Read(sides []gamecore.SideInfo, events []gamecore.Event) *Story {
	s := &Story{sides: sides, exits: map[gamecore.ModelID]exit{}, felled: map[gamecore.ModelID][]gamecore.ModelID{}}
	blame := blame{attackers: map[gamecore.ModelID]gamecore.ModelID{}}
	woundedBy := map[gamecore.ModelID]gamecore.ModelID{}
	for i := range events {
		e := &events[i]
		blame.follow(&s.board, e)
		switch {
		case e.Kind == gamecore.Wounded:
			woundedBy[e.Model] = blame.culprit(e.Model)
		case e.Kind == gamecore.Posed && leaves(s.board.Model(e.Model), e.Posture):
			s.leave(e, woundedBy[e.Model])
		}
		s.board.Apply(e)
	}
	return s
}

// leaves reports whether taking a posture is the end of a model's part.
func leaves(m *gamecore.Model, to gamecore.Posture) bool {
	return (m.InPlay() || m.Posture == gamecore.Bystander) && (down(to) || to == gamecore.Escaped)
}

func (s *Story) leave(e *gamecore.Event, woundedBy gamecore.ModelID) {
	m := s.board.Model(e.Model)
	x := exit{turn: s.board.Turn, wounded: m.Hits == 0, text: e.Text}
	if x.wounded {
		x.by = woundedBy
	}
	s.exits[m.ID] = x
	if x.by != 0 && !friends(m, s.board.Model(x.by)) && !slices.Contains(s.felled[x.by], m.ID) {
		s.felled[x.by] = append(s.felled[x.by], m.ID)
	}
}

func friends(m, other *gamecore.Model) bool {
	return m.Side == other.Side && m.Risen == other.Risen
}

// Cast returns the parts of all who began among the living, but for any who still wait to join.
func (s *Story) Cast() (cast []Part) {
	for _, m := range s.board.Models {
		if !s.sides[m.Side].Undead && !m.Risen && m.Posture != gamecore.Bystander {
			cast = append(cast, s.Part(m.ID))
		}
	}
	return cast
}

// Part tells what became of any model.
func (s *Story) Part(id gamecore.ModelID) Part {
	p := Part{Model: *s.board.Model(id), Kills: len(s.felled[id])}
	if !p.Model.InPlay() {
		p.Turn, p.Killer = s.exits[id].turn, s.exits[id].by
	}
	if i := slices.IndexFunc(s.board.Models, func(m gamecore.Model) bool { return m.Was == id }); i >= 0 {
		p.RoseAs = s.board.Models[i].ID
	}
	p.End = s.end(&p) + s.afterlife(&p) + "."
	p.Fate = p.End
	if p.Kills > 0 {
		p.Fate += " Put down " + s.victims(id) + "."
	}
	return p
}

// end words how a part ended.
func (s *Story) end(p *Part) string {
	x, fell := s.exits[p.Model.ID]
	when := fmt.Sprintf(" on turn %d", p.Turn)
	result := &s.board.Result
	cameThrough := p.Model.InPlay() && result.Over && result.WonBy(p.Model.Side) && !s.sides[p.Model.Side].Dead(&p.Model)
	switch {
	case cameThrough && fell:
		return "Went down, got up, and came through"
	case cameThrough:
		return "Came through"
	case p.Model.InPlay() && fell:
		return "Went down, got up, and is still out there"
	case p.Model.InPlay():
		return "Still out there"
	case p.Model.Posture == gamecore.Bystander:
		return "Still waiting"
	case !fell:
		return "Never arrived"
	case p.Model.Posture == gamecore.Escaped:
		return "Got away" + when
	case !x.wounded:
		return lost(x.text) + when
	case p.Killer == 0:
		return "Fell" + when
	case p.Model.Posture == gamecore.Body:
		return "Brought down by " + s.name(p.Killer) + when
	case s.sides[p.Model.Side].Dead(&p.Model):
		return "Laid to rest by " + s.name(p.Killer) + when
	}
	return "Killed by " + s.name(p.Killer) + when
}

// lost puts the log's line about a model that went without a wound into the past tense.
func lost(line string) string {
	if how, ok := strings.CutPrefix(line, "{model} is "); ok && how != "" {
		return words.Capitalised(strings.TrimSuffix(how, "."))
	}
	if strings.HasPrefix(line, "{model} flees") {
		return "Fled"
	}
	return "Lost"
}

func (s *Story) afterlife(p *Part) string {
	if p.RoseAs == 0 {
		return ""
	}
	if by := s.exits[p.RoseAs].by; by != 0 && s.board.Model(p.RoseAs).Posture == gamecore.Removed {
		return ", rose again, and was laid to rest by " + s.name(by)
	}
	return ", and rose again"
}

// name tells one who has risen from the living model of the same name, and gives
// an article to one of the dead that has only the name of its kind.
func (s *Story) name(id gamecore.ModelID) string {
	m := s.board.Model(id)
	if m.Was != 0 {
		return "the late " + m.Name
	}
	namesake := func(other gamecore.Model) bool { return other.ID != id && other.Name == m.Name }
	switch {
	case !s.sides[m.Side].Dead(m) || !slices.ContainsFunc(s.board.Models, namesake):
		return m.Name
	case strings.IndexAny(m.Name, "AEIOU") == 0:
		return "an " + m.Name
	}
	return "a " + m.Name
}

// victims names a model's only victim, or counts several.
func (s *Story) victims(id gamecore.ModelID) string {
	if felled := s.felled[id]; len(felled) > 1 {
		return fmt.Sprint(len(felled))
	}
	return s.name(s.felled[id][0])
}
