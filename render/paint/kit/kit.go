// Package kit prints what it takes to play an episode on a real table: its
// sheet and map, the casts, a reference, cards, tokens, templates and a cabin.
package kit

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/paint"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/cabin"
	"deadair/render/paint/kit/internal/pdf"
)

// Paper is a size of page.
type Paper string

// The papers.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// size is in millimetres, and zero for an unknown paper.
func (p Paper) size() ink.Vec {
	switch p {
	case A4:
		return ink.V(210, 297)
	case Letter:
		return ink.V(8.5, 11).Mul(pdf.Inch)
	}
	return ink.Vec{}
}

// Write writes an episode's kit as a PDF. A map has only its plan and any cabin
// on it, and needs no rules. An episode that fails its checks is refused with
// its [maps.Problems]. Equal arguments give equal bytes.
func Write(w io.Writer, rules gamecore.Ruleset, e *maps.Episode, paper Paper) error {
	k, err := newKit(rules, e, paper)
	if err != nil {
		return err
	}
	return pdf.Write(w, k.title(), paper.size(), k.pages())
}

// kit is one episode, being laid out.
type kit struct {
	*maps.Episode
	gamecore.Components
	rules gamecore.Ruleset
	words gamecore.Vocabulary
	paper Paper
	// figures and emblems are painted once each.
	figures map[paint.Look]*image.RGBA
	emblems map[gamecore.RuleID]*image.RGBA
}

func newKit(rules gamecore.Ruleset, e *maps.Episode, paper Paper) (*kit, error) {
	if paper.size() == (ink.Vec{}) {
		return nil, fmt.Errorf("no paper is called %q; there are %q and %q", paper, A4, Letter)
	}
	if problems := e.Check(); len(problems) > 0 {
		return nil, maps.Problems(problems)
	}
	k := &kit{Episode: e, rules: rules, paper: paper, figures: map[paint.Look]*image.RGBA{}, emblems: map[gamecore.RuleID]*image.RGBA{}}
	if e.IsMap() {
		return k, nil
	}
	if rules == nil {
		return nil, errors.New("an episode cannot be printed without its rules")
	}
	if problems := rules.Check(e); len(problems) > 0 {
		return nil, maps.Problems(problems)
	}
	k.Components = rules.Components(e)
	k.words = rules.Vocabulary()
	return k, nil
}

func (k *kit) title() string { return cmp.Or(k.Title, "Untitled") }

// section is a run of pages under one heading.
type section struct {
	name  string
	pages []pdf.Drawing
	// trueScale pages bear a ruler to check the printer by.
	trueScale bool
}

func (k *kit) sections() []section {
	plan := section{name: "Map", pages: k.plan()}
	model, found := cabin.Of(k.Episode)
	if k.IsMap() {
		if !found {
			return []section{plan}
		}
		return []section{plan, {"Cabin", k.cabin(model), true}}
	}
	if !found {
		model = cabin.Default()
	}
	return slices.DeleteFunc([]section{
		{name: "Episode", pages: k.sheet()},
		plan,
		{name: "Casts", pages: k.casts()},
		{name: "Reference", pages: k.reference()},
		{"Cards", k.cards(), true},
		{"Tokens and templates", k.tokenPages(), true},
		{"Cabin", k.cabin(model), true},
	}, func(s section) bool { return len(s.pages) == 0 })
}

// side returns one of the ruleset's sides, which a checked episode only names if it exists.
func (k *kit) side(id maps.SideID) (gamecore.Side, gamecore.SideInfo) {
	sides := k.rules.Sides()
	i := slices.IndexFunc(sides, func(s gamecore.SideInfo) bool { return s.ID == id })
	return gamecore.Side(i), sides[i]
}

func (k *kit) sideName(id maps.SideID) string {
	_, info := k.side(id)
	return info.Name
}

func (k *kit) sideColour(id maps.SideID) pdf.Colour {
	side, info := k.side(id)
	if info.Undead {
		return pdf.Red
	}
	colours := []pdf.Colour{pdf.Blue, pdf.Amber, pdf.Green, 0x74409c, 0x147c7c, 0xa83c78}
	return colours[int(side)%len(colours)]
}
