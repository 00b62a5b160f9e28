// Package kit prints what it takes to play an episode on a real table: its
// sheet, special rules and map, the casts, a reference, cards, tokens, templates,
// standees and a cabin.
package kit

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/render/paint"
	"deadair/render/paint/internal/ink"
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

// Options say how to print a kit.
type Options struct {
	Paper Paper
	// Sections are those to print, or if there are none, all. They keep their usual order.
	Sections []Section
}

// Write writes an episode's kit as a PDF. A map has only its plan and any cabin
// on it, and needs no rules. An episode that fails its checks is refused with
// its [maps.Problems]. Equal arguments and fonts give equal bytes. Letters that no font
// has do not stop it, and are returned.
func Write(w io.Writer, rules gamecore.Ruleset, e *maps.Episode, options Options) (Missing, error) {
	k, err := newKit(rules, e, options)
	if err != nil {
		return nil, err
	}
	pages := k.pages()
	return missingFrom(pages), pdf.Write(w, k.title(), k.Paper.size(), pages)
}

// kit is one episode, being laid out.
type kit struct {
	*maps.Episode
	gamecore.Components
	Options
	rules gamecore.Ruleset
	words gamecore.Vocabulary
	// roles has each side's.
	roles [][]gamecore.Role
	// writer puts the story in words, and gives no secret away.
	writer *sentence.Writer
	// figures and emblems are painted once each.
	figures map[paint.Look]*image.RGBA
	emblems map[gamecore.RuleID]*image.RGBA
}

func newKit(rules gamecore.Ruleset, e *maps.Episode, options Options) (*kit, error) {
	if options.Paper.size() == (ink.Vec{}) {
		return nil, fmt.Errorf("no paper is called %q; there are %q and %q", options.Paper, A4, Letter)
	}
	if problems := e.Check(); len(problems) > 0 {
		return nil, maps.Problems(problems)
	}
	k := &kit{Episode: e, Options: options, figures: map[paint.Look]*image.RGBA{}, emblems: map[gamecore.RuleID]*image.RGBA{}}
	if !e.IsMap() {
		if err := k.consult(rules); err != nil {
			return nil, err
		}
	}
	k.writer = sentence.New(k.rules, withoutSecrets(e))
	return k, k.checkSections()
}

// consult takes all that the kit needs from an episode's rules.
func (k *kit) consult(rules gamecore.Ruleset) error {
	if rules == nil {
		return errors.New("an episode cannot be printed without its rules")
	}
	if problems := rules.Check(k.Episode); len(problems) > 0 {
		return maps.Problems(problems)
	}
	k.rules = rules.For(k.Episode)
	k.Components = k.rules.Components(k.Episode)
	k.words = k.rules.Vocabulary()
	for side := range k.rules.Sides() {
		k.roles = append(k.roles, k.rules.Casting().Roles(gamecore.Side(side)))
	}
	return nil
}

func (k *kit) title() string { return cmp.Or(k.Title, "Untitled") }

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

// sideColour is the one that the side has on the screen.
func (k *kit) sideColour(id maps.SideID) pdf.Colour {
	_, info := k.side(id)
	return pdf.ColourOf(paint.SideColour(info))
}
