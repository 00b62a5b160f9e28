package ui

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render"
	"deadair/render/paint"
)

// Number is a field for a number, which is kept to a thousandth. What is typed
// counts on Enter, Tab or a click elsewhere, and Esc drops it. The up and down
// arrows add and take one.
type Number struct {
	// Name tells it from the other fields on show. It must not be empty.
	Name, Help string
	// Unit follows the figure, as in "in" or "%".
	Unit        string
	Least, Most float64
	Whole       bool
	// Blank, if set, shows in place of zero, and lets the field be left empty.
	Blank string
	// Refuse, if set, may give a reason not to take a number that is in range.
	Refuse func(float64) string
}

// entry is what has been typed in a [Number] and not yet taken.
type entry struct {
	// shown is the value that it is to replace.
	text, shown string
	// whole is set while the next letter would replace all the text.
	whole, seen bool
	accept      func(string) (refusal string)
	refusal     string
}

func (e *entry) submit() {
	if e.refusal = ""; e.text != e.shown {
		e.refusal = e.accept(e.text)
	}
}

// Number describes a number field, and calls set with each new value. It returns
// why what was typed is refused, to be shown beside it; the typing is then kept.
func (f *Frame) Number(r Rect, value float64, n Number, set func(float64)) (refusal string) {
	text := n.format(value)
	e := f.entries[n.Name]
	if e != nil && (e.shown != text || e.refusal == "" && !f.Editing(n.Name)) {
		e = nil
	}
	entered := f.control(r, Button{Label: n.Name, Detail: cmp.Or(e, &entry{text: text}).text, Help: n.Help})
	if e == nil && (entered || f.Editing(n.Name) || f.Primary.Pressed && f.Over(r)) {
		e = &entry{text: text, shown: text, whole: true}
	}
	delete(f.entries, n.Name)
	field := Field{Name: n.Name, Hint: n.Blank, Most: 12}
	if e == nil {
		f.drawField(r, []rune(text), field, Plain(15))
	} else {
		f.entries[n.Name], e.seen = e, true
		e.accept = func(typed string) string {
			v, refusal := n.parse(typed)
			if refusal == "" && v != value {
				set(v)
			}
			return refusal
		}
		f.enter(r, e, field, func(by float64) string { return n.format(max(min(value+by, n.Most), n.Least)) })
		text, refusal = e.text, e.refusal
	}
	if refusal != "" {
		if f.Border(r, 1.5, Alarm()); f.Over(r) {
			f.tip = tip{of: r, refusal: refusal}
		}
	}
	if text != "" {
		f.Text(r.Inset(8, 0), n.Unit, Quiet(12).To(End))
	}
	return refusal
}

// enter takes this frame's typing. stepped words the value after an arrow key.
func (f *Frame) enter(r Rect, e *entry, field Field, stepped func(by float64) string) {
	editing := f.Editing(field.Name) && !f.Deaf
	struck := func(keys ...ebiten.Key) bool {
		return editing && slices.ContainsFunc(f.editor.keys, func(k ebiten.Key) bool { return slices.Contains(keys, k) })
	}
	switch {
	case struck(ebiten.KeyEscape):
		e.text, e.refusal = e.shown, ""
	case struck(ebiten.KeyArrowUp):
		e.text = stepped(1)
		e.submit()
	case struck(ebiten.KeyArrowDown):
		e.text = stepped(-1)
		e.submit()
	case e.whole && editing && f.input.Typed != "", e.whole && struck(ebiten.KeyBackspace, ebiten.KeyDelete):
		e.text, e.whole = "", false
	case struck(ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyHome, ebiten.KeyEnd), editing && f.Primary.Pressed:
		e.whole = false
	}
	f.Field(r, &e.text, field)
	if !f.Editing(field.Name) {
		if editing {
			e.submit()
			e.whole = true
		}
		return
	}
	if f.editor.box = r; e.whole {
		f.Bar(Rect{X: r.X + 9, Y: r.Centre().Y - 9, W: f.Width(e.text, Plain(15)) + 2, H: 18}, render.Fade(paint.Amber, 0.3))
	}
}

func (n *Number) format(v float64) string {
	if v == 0 && n.Blank != "" {
		return ""
	}
	return figure(v)
}

func figure(v float64) string { return strconv.FormatFloat(math.Round(v*1000)/1000, 'f', -1, 64) }

// parse forgives a unit and a decimal comma. A comma before three digits could be meant either way.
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
	case n.Whole && (err != nil || v != math.Trunc(v) || v < n.Least || v > n.Most):
		return 0, fmt.Sprintf("Type a whole number from %s to %s.", figure(n.Least), figure(n.Most))
	case err != nil || math.IsNaN(v) || v < n.Least || v > n.Most:
		return 0, fmt.Sprintf("Type a number from %s to %s.", figure(n.Least), figure(n.Most))
	}
	if n.Refuse != nil {
		refusal = n.Refuse(v)
	}
	return v, refusal
}
