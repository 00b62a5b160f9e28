package season

import (
	"errors"
	"fmt"
	"slices"

	"deadair/gamecore"
)

// Company is the cast, and all that it carries from one episode to the next.
type Company struct {
	// Cast holds all who have ever been in it, in the order of their ids.
	Cast []Regular `json:"cast"`
	// Held is what it holds in common, and News tells how it came by that.
	Held gamecore.Stores `json:"stores,omitempty"`
	News History         `json:"news,omitempty"`
	// TurnedAway names the next episode's strangers who are not to join.
	TurnedAway []string `json:"turned_away,omitempty"`
	// Ledger is nil while there is nothing to take back.
	Ledger *Ledger `json:"ledger,omitempty"`
}

// Regular is one of the cast, and its story so far.
type Regular struct {
	gamecore.CastMember
	Condition gamecore.Condition `json:"condition"`
	// Joined, Died and Rested are the numbers of the episodes in which it did so, or zero.
	Joined int `json:"joined"`
	Died   int `json:"died,omitempty"`
	Rested int `json:"rested,omitempty"`
	// Epitaph says how it died.
	Epitaph string `json:"epitaph,omitempty"`
	Kills   int    `json:"kills,omitempty"`
	// Episodes counts those that it has played in alive.
	Episodes int     `json:"played,omitempty"`
	History  History `json:"history,omitempty"`
	// SitsOut is set if the player has rested it for the next episode.
	SitsOut bool `json:"sits_out,omitempty"`
}

// History is what has happened to a member or to the cast, in order.
type History []Entry

// Entry is one sentence of a history.
type Entry struct {
	// Episode is the number of the one that it came of. Before is set if it was done to prepare for that one.
	Episode int    `json:"episode"`
	Before  bool   `json:"before,omitempty"`
	Text    string `json:"text"`
}

// Of returns the sentences on what came of an episode.
func (h History) Of(episode int) (notes []string) {
	for _, e := range h {
		if e.Episode == episode && !e.Before {
			notes = append(notes, e.Text)
		}
	}
	return notes
}

func (h *History) add(episode int, notes ...string) {
	for _, text := range notes {
		*h = append(*h, Entry{Episode: episode, Text: text})
	}
}

// Stock is how much the cast has of one store.
type Stock struct {
	gamecore.Store
	Count int
}

// Stocks lists the stores to show. Most rulesets have none.
func (s *Season) Stocks() (stocks []Stock) {
	for _, store := range s.rules.Stores() {
		if s.Held[store.ID] > 0 || !store.Ordered {
			stocks = append(stocks, Stock{store, s.Held[store.ID]})
		}
	}
	return stocks
}

// Who returns those of the cast who are in any of the conditions.
func (s *Season) Who(conditions ...gamecore.Condition) []Regular {
	return slices.DeleteFunc(slices.Clone(s.Cast), func(r Regular) bool { return !slices.Contains(conditions, r.Condition) })
}

func members(cast []Regular) (list []gamecore.CastMember) {
	for _, r := range cast {
		list = append(list, r.CastMember)
	}
	return list
}

// join adds members to the cast as of the next episode, each under a name of its own.
func (s *Season) join(members ...gamecore.CastMember) {
	for _, m := range members {
		m.ID = gamecore.CastMemberID(len(s.Cast) + 1)
		m.Name = s.uniqueName(m.Name)
		if s.IsCharacter(m.Member.ID) {
			m.Character = m.Member.ID
		}
		m.Member.ID = ""
		s.Cast = append(s.Cast, Regular{CastMember: m, Condition: gamecore.Alive, Joined: s.Aired() + 1})
	}
}

// uniqueName returns a name that nobody in the cast has: the one wanted, numbered
// if need be, or a spare one if that is empty.
func (s *Season) uniqueName(wanted string) string {
	names := []string{wanted}
	if wanted == "" {
		names = []string{
			"Alma", "Boyd", "Cleo", "Dewey", "Edie", "Floyd", "Greta", "Hollis", "Ida", "Jasper", "Kit", "Lyle", "Mavis",
			"Ned", "Opal", "Percy", "Queenie", "Rufus", "Sadie", "Thad", "Una", "Vernon", "Winnie", "Yancy", "Zelda",
		}
	}
	for n := 1; ; n++ {
		for _, name := range names {
			if n > 1 {
				name = fmt.Sprintf("%s %d", name, n)
			}
			if !s.knows(name) {
				return name
			}
		}
	}
}

func (s *Season) knows(name string) bool {
	return slices.ContainsFunc(s.Cast, func(r Regular) bool { return r.Name == name })
}

// checkCast holds a cast that has been read to all that the rest of the package relies on.
func (s *Season) checkCast() error {
	if len(s.Cast) == 0 {
		return errors.New("it has no cast")
	}
	for i, r := range s.Cast {
		if int(r.ID) != i+1 {
			return fmt.Errorf("%s has id %d, and should have %d", r.Name, r.ID, i+1)
		}
		if !slices.Contains([]gamecore.Condition{gamecore.Alive, gamecore.Walking, gamecore.AtRest}, r.Condition) {
			return fmt.Errorf("%s cannot be in the condition %q", r.Name, r.Condition)
		}
	}
	if err := s.checkParty(gamecore.Party{Members: members(s.Cast), Stores: s.Held}); err != nil {
		return err
	}
	if err := s.checkLedger(); err != nil {
		return fmt.Errorf("in its ledger: %w", err)
	}
	return nil
}

func (s *Season) checkParty(p gamecore.Party) error {
	for _, m := range p.Members {
		if err := gamecore.CheckMember(s.rules, m); err != nil {
			return fmt.Errorf("%s: %w", m.Name, err)
		}
	}
	return gamecore.CheckStores(s.rules, p.Stores)
}

func (s *Season) checkLedger() error {
	if s.Ledger == nil {
		return nil
	}
	living := s.party()
	if !slices.EqualFunc(s.Ledger.Before.Members, living.Members, func(a, b gamecore.CastMember) bool { return a.ID == b.ID }) {
		return errors.New("the members are not the living of the cast")
	}
	for _, d := range s.Ledger.Done {
		if d.Member != 0 && living.Member(d.Member) == nil {
			return fmt.Errorf("none of the living has id %d", d.Member)
		}
	}
	return s.checkParty(s.Ledger.Before)
}
