package ui

import (
	"image/color"
	"strings"

	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/search"
)

// dropdown is the state of the list that is open, or that has just been chosen from.
type dropdown struct {
	name    string
	under   Rect
	options []Button
	// highlighted is the option that Enter would choose.
	highlighted int
	// sought is the word that has been typed so far.
	sought string
	pane   ScrollState
	// open is cleared when a choice is made. seen is set once its owner has been described in this frame.
	open, seen bool
}

const optionHeight = 28

// Dropdown describes a box that shows the chosen option and opens a list of them all. It
// returns the index now chosen.
//
// The button's Label identifies the dropdown, and its Detail is shown while chosen is out of
// range. Options have a Label, and may have a Detail, Help and a Refusal.
func (f *Frame) Dropdown(r Rect, b Button, chosen int, options ...Button) int {
	d := &f.dropdown
	shown := b.Detail
	style := Quiet(14)
	if chosen >= 0 && chosen < len(options) {
		shown = options[chosen].Label
		style = Plain(14)
		b.Help = strings.TrimSpace(b.Help + " " + options[chosen].Help)
	}
	b.Detail = shown
	used, focused := f.interact(r, b)
	if used && len(options) > 0 {
		d.start(b.Label, max(chosen, 0))
	}
	if i, ok := f.chosenFrom(r, b.Label, options); ok {
		chosen = i
	}
	f.drawButton(r, &Button{Refusal: b.Refusal, On: d.open && d.name == b.Label}, focused)
	f.glyph(r.CutRight(24).Centre(), paint.Dim, Vec{X: -4, Y: -2}, Vec{Y: 2}, Vec{X: 4, Y: -2})
	r.CutLeft(10)
	f.Text(r, shown, style)
	return chosen
}

// Popup is a [Frame.Hotspot] that opens a list, and returns the index of an option that has just
// been chosen. It asks for the options only while the list is open.
func (f *Frame) Popup(r Rect, b Button, options func() []Button) (chosen int, ok bool) {
	return f.popup(r, b.Label, f.Hotspot(r, b), options)
}

// MenuButton is a [Frame.Popup] that is drawn as a button.
func (f *Frame) MenuButton(r Rect, b Button, options func() []Button) (chosen int, ok bool) {
	return f.popup(r, b.Label, f.Button(r, b), options)
}

func (f *Frame) popup(r Rect, name string, used bool, options func() []Button) (chosen int, ok bool) {
	if used {
		f.dropdown.start(name, 0)
	}
	if f.dropdown.name != name {
		return 0, false
	}
	return f.chosenFrom(r, name, options())
}

func (d *dropdown) start(name string, highlighted int) {
	*d = dropdown{name: name, highlighted: highlighted, open: true}
	d.pane = ScrollState{offset: float64(highlighted-4) * optionHeight}
}

// chosenFrom keeps a list open under r, if it is the one with a name, and returns any choice from it.
func (f *Frame) chosenFrom(r Rect, name string, options []Button) (chosen int, ok bool) {
	d := &f.dropdown
	if d.name != name {
		return 0, false
	}
	d.under, d.options, d.seen = r, options, true
	if d.open || d.highlighted >= len(options) {
		return 0, false
	}
	chosen = d.highlighted
	*d = dropdown{}
	f.Redraw()
	return chosen, true
}

// underDropdown describes the scene, and then any open list, which takes all the input.
func (f *Frame) underDropdown(describe func()) {
	d := &f.dropdown
	d.seen = false
	if !d.open {
		describe()
	} else {
		f.Cover(f.Window)
		f.without(describe)
		if d.seen && len(d.options) > 0 {
			f.InputBlocked = false
			f.buttons = f.buttons[:0]
			f.covers = f.covers[:0]
			f.tip = tip{}
			f.showDropdown(d)
		}
	}
	if !d.seen {
		*d = dropdown{}
	}
}

func (f *Frame) showDropdown(d *dropdown) {
	const pad, most = 5, 12.5
	r := Rect{X: d.under.X, Y: d.under.Y + d.under.H + 2, W: d.under.W, H: min(float64(len(d.options)), most)*optionHeight + 2*pad}
	for _, o := range d.options {
		r.W = max(r.W, min(f.Width(o.Label, Plain(14))+f.Width(o.Detail, Quiet(12))+56, 420))
	}
	if r.Y+r.H > f.Window.H {
		r.Y = d.under.Y - r.H - 2
	}
	r = Within(r, f.Window.Inset(4, 4))
	f.Box(r.Inset(-3, -3), color.RGBA{A: 90})
	f.Box(r, paint.Panel)
	f.Border(r, 1, paint.Dim)
	d.step(&f.InputState, r.H-2*pad)
	use := f.Pressed(Confirm) || f.Pressed(Skip)
	f.Scroll(r.Inset(pad, pad), &d.pane, func(column *Rect) {
		for i, o := range d.options {
			row := column.CutTop(optionHeight)
			if f.Over(row) && f.Moved != (Vec{}) {
				d.highlighted = i
			}
			if f.Hotspot(row, o) || use && i == d.highlighted && o.Refusal == "" {
				d.highlighted, d.open = i, false
			}
			if r.Inset(0, -optionHeight).Contains(row.Centre()) {
				f.drawOption(row, &o, i == d.highlighted)
			}
		}
	})
	// Help goes beside the list, where it hides no option.
	on := d.options[d.highlighted]
	f.tip = tip{of: r, help: on.Help, refusal: on.Refusal, beside: true}
	if f.Pressed(Cancel) || f.Pressed(Next) || f.Secondary.Released || f.Primary.Released && !r.Contains(f.Primary.From) {
		*d = dropdown{}
	}
}

func (f *Frame) drawOption(r Rect, o *Button, on bool) {
	style := Plain(14)
	if on {
		f.Box(r, render.Mix(paint.PanelLight, paint.Amber, 0.2))
	}
	if o.Refusal != "" {
		style.Colour = render.Mix(paint.Panel, paint.Dim, 0.8)
	}
	r = r.Inset(8, 0)
	if o.Detail != "" {
		f.Text(r.CutRight(min(f.Width(o.Detail, Quiet(12))+8, r.W/2)), o.Detail, Quiet(12).To(End))
	}
	f.Text(r, o.Label, style)
}

// step follows the arrow keys, or what is typed.
func (d *dropdown) step(in *InputState, height float64) {
	was, n := d.highlighted, len(d.options)
	d.highlighted = min(d.highlighted, n-1)
	switch {
	case strings.TrimSpace(in.raw.Typed) != "":
		for _, letter := range search.Fold(in.raw.Typed) {
			d.seek(letter)
		}
	case in.Pressed(Up):
		d.highlighted = (d.highlighted + n - 1) % n
		d.sought = ""
	case in.Pressed(Down):
		d.highlighted = (d.highlighted + 1) % n
		d.sought = ""
	}
	if top := float64(d.highlighted) * optionHeight; d.highlighted != was {
		d.pane.offset = max(min(d.pane.offset, top), top+optionHeight-height)
	}
}
