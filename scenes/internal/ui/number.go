package ui

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Number is a field for a number, which is rounded to a thousandth. It is a [Frame.Entry] in
// which the up and down arrows add and subtract one.
type Number struct {
	// Name identifies the field among those on the screen. It must not be empty.
	Name, Help string
	// Unit follows the number, as in "in" or "%".
	Unit     string
	Min, Max float64
	Whole    bool
	// Blank, if set, shows in place of zero, and lets the field be left empty.
	Blank string
	// Refuse, if set, may give a reason not to take a number that is in range.
	Refuse func(float64) string
}

// Number describes a number field, and calls set with each new value. It returns
// why what was typed is refused, to be shown beside it; the typing is then kept.
func (f *Frame) Number(r Rect, value float64, n Number, set func(float64)) (refusal string) {
	text := n.format(value)
	up := f.editor.pressed(ebiten.KeyArrowUp)
	down := f.editor.pressed(ebiten.KeyArrowDown)
	if e := f.entries[n.Name]; e != nil && up != down && f.Editing(n.Name) {
		next := value + 1
		if down {
			next = value - 1
		}
		e.text = n.format(max(min(next, n.Max), n.Min))
		e.submit()
		f.Redraw()
	}
	refusal = f.Entry(r, text, Field{Name: n.Name, Hint: n.Blank, MaxLength: 12, Numeric: true}, n.Help, func(typed string) string {
		v, refusal := n.parse(typed)
		if refusal == "" && v != value {
			set(v)
		}
		return refusal
	})
	if text != "" && refusal == "" {
		f.Text(r.Inset(8, 0), n.Unit, Quiet(12).To(End))
	}
	return refusal
}

func (n *Number) format(v float64) string {
	if v == 0 && n.Blank != "" {
		return ""
	}
	return formatNumber(v)
}

func formatNumber(v float64) string { return strconv.FormatFloat(math.Round(v*1000)/1000, 'f', -1, 64) }

// parse accepts a unit and a decimal comma, but not a comma before three digits, which is ambiguous.
func (n *Number) parse(typed string) (v float64, refusal string) {
	typed = strings.TrimSpace(strings.TrimSuffix(strings.TrimRight(typed, `" `), n.Unit))
	if _, decimals, _ := strings.Cut(typed, ","); len(decimals) != 3 {
		typed = strings.Replace(typed, ",", ".", 1)
	}
	v, err := strconv.ParseFloat(typed, 64)
	v = math.Round(v*1000) / 1000
	switch {
	case n.Blank != "" && (typed == "" || err == nil && v == 0):
		v = 0
	case n.Whole && (err != nil || v != math.Trunc(v) || v < n.Min || v > n.Max):
		return 0, fmt.Sprintf("Type a whole number from %s to %s.", formatNumber(n.Min), formatNumber(n.Max))
	case err != nil || math.IsNaN(v) || v < n.Min || v > n.Max:
		return 0, fmt.Sprintf("Type a number from %s to %s.", formatNumber(n.Min), formatNumber(n.Max))
	}
	if n.Refuse != nil {
		refusal = n.Refuse(v)
	}
	return v, refusal
}
