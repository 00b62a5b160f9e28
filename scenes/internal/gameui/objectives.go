package gameui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/recap"
	"deadair/internal/words"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// CheckWidth is the room that a [Check] takes in a row.
const CheckWidth = 20

// Check draws at the left of r a tick or an empty ring, and cuts its width off r.
func Check(f *ui.Frame, r *ui.Rect, ticked bool) {
	at := r.CutLeft(CheckWidth).Centre().Sub(ui.Vec{X: 3})
	if ticked {
		f.Stroke(2.2, paint.Sickly, render.Tick(at, 5)...)
	} else {
		f.Ring(at, 4.5, 1.6, paint.Amber)
	}
}

// Fraction writes progress that counts something, as in "1/3". Any other is empty.
func Fraction(p gamecore.Progress) string {
	if p.Need <= 1 {
		return ""
	}
	return fmt.Sprintf("%d/%d", min(p.Have, p.Need), p.Need)
}

// checkObjective is [Check] for an objective. One that costs points is to be avoided, and has a cross.
func checkObjective(f *ui.Frame, r *ui.Rect, o recap.Objective) {
	if o.Points >= 0 {
		Check(f, r, o.Won())
		return
	}
	at := r.CutLeft(CheckWidth).Centre().Sub(ui.Vec{X: 3})
	colour := paint.Dim
	if o.Won() {
		colour = ui.ErrorColour()
	}
	for _, arm := range [...]ui.Vec{{X: 4, Y: 4}, {X: 4, Y: -4}} {
		f.Stroke(2.2, colour, at.Sub(arm), at.Add(arm))
	}
}

// progressOf is an objective's [Fraction], until it is won.
func progressOf(o recap.Objective) string {
	if o.Won() {
		return ""
	}
	return Fraction(o.Progress)
}

// TermsOf says what an objective is worth and how far it has got, as in "3 points · 1/2".
func TermsOf(o recap.Objective) string {
	var terms []string
	switch {
	case o.Points > 0:
		terms = append(terms, words.Count(o.Points, "point"))
	case o.Points < 0:
		terms = append(terms, "costs "+words.Count(-o.Points, "point"))
	}
	if o.Ends {
		terms = append(terms, "ends the game")
	}
	if o.Won() {
		terms = append(terms, "met on turn "+strconv.Itoa(o.Turn))
	} else if o.Forlorn && o.Points >= 0 {
		terms = append(terms, "failed")
	} else if progress := progressOf(o); progress != "" {
		terms = append(terms, progress)
	}
	return strings.Join(terms, " · ")
}

// ObjectivesOf returns those of a list that are one side's.
func ObjectivesOf(side gamecore.SideInfo, all []recap.Objective) []recap.Objective {
	return slices.DeleteFunc(slices.Clone(all), func(o recap.Objective) bool { return o.Side != side.ID })
}
