package marks

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// Labels places words over the table. They keep clear of the selected models and the one under the pointer, above all.
func (mk *Marker) Labels() gameui.Labels {
	favoured := append([]gamecore.ModelID{mk.Mouse.Over}, mk.Selection.Models...)
	l := gameui.Labels{Camera: &mk.Shown.Camera, Animator: mk.Shown.Animator, Favoured: favoured, Marks: mk.Shown.Goal().Marks}
	if mk.Shown.OpenOffer() != nil {
		l.Prompt = mk.Prompts.Tray.Rect
	}
	return l
}

// ShowLabels draws the labels that belong to spots on the table.
func (mk *Marker) ShowLabels(f *ui.Frame) {
	for _, gate := range mk.Shown.Board().Gates {
		if gate.Barricades > 0 && !slices.Contains(mk.Shown.Board().Cleared, gate.Piece) {
			mk.showBarricades(f, gate)
		}
	}
	mk.Prompts.MarkTags = mk.Labels().ShowMarks(f, mk.MarksAndPointer())
	mk.Labels().ShowCaptions(f)
}

// MarksAndPointer returns the goal's marks, and one for any item, switch or lock under the pointer.
func (mk *Marker) MarksAndPointer() []gamecore.Mark {
	marks := slices.Clip(mk.Shown.Goal().Marks)
	if app.ModeOf(mk.Shown.Game().Setup().Seats) != app.Watch {
		own := mk.Shown.HUD.OwnMark()
		if own == nil {
			own = mk.coveredMarks()
		}
		marks = append(marks, own...)
	}
	mark, found := mk.Clicks.ThingAt(mk.Mouse.Spot)
	if found && mk.Mouse.Over == 0 && !slices.ContainsFunc(marks, func(m gamecore.Mark) bool { return m.At == mark.At }) {
		return append(marks, mark)
	}
	return marks
}

// showBarricades draws the number of a gate's barricades, above any roof.
func (mk *Marker) showBarricades(f *ui.Frame, gate gamecore.Gate) {
	ink := color.RGBA{0x2a, 0x1e, 0x18, 0xff}
	at := mk.Shown.Camera.ToScreen(mk.Shown.MiddleOf(gate.Piece))
	size := min(max(mk.Shown.Camera.Units(physics.Inch)*0.55, 14), 22)
	r := ui.Rect{X: at.X, Y: at.Y}.Centred(size*1.1, size)
	f.Box(r.Inset(-1.5, -1.5), ink)
	f.Box(r, color.RGBA{0xdc, 0xb4, 0x78, 0xff})
	f.Text(r, strconv.Itoa(gate.Barricades), ui.Strong(size*0.85).In(ink).To(ui.Middle))
	if mk.Mouse.Intent == nil && mk.Mouse.Over == 0 && mk.Panels.Viewport.Contains(at) {
		f.Tip(r, "Barricades: "+strconv.Itoa(gate.Barricades))
	}
}

// FindCovered notes which of the player's models lie under a panel all the same. Call it after describing the panels.
func (mk *Marker) FindCovered(f *ui.Frame) {
	covered := mk.Shown.ModelsWhere(func(m *gamecore.Model) bool {
		at := mk.Shown.Camera.ToScreen(m.Base.At)
		return mk.Shown.IsOwn(m) && mk.Shown.Question() != nil && !f.InputBlocked && !mk.Shown.Camera.InView(m.Base.At) && f.Covered(at)
	})
	if !slices.Equal(covered, mk.covered) {
		mk.covered = covered
		f.Redraw()
	}
}

// coveredMarks point those out: each by name, or many at once.
func (mk *Marker) coveredMarks() (marks []gamecore.Mark) {
	const mostNamed = 3
	for _, id := range mk.covered {
		if b := mk.Shown.Board(); b.Has(id) {
			marks = append(marks, gamecore.Mark{At: b.Model(id).Base.At, Label: b.Model(id).Name})
		}
	}
	if len(marks) > mostNamed {
		return []gamecore.Mark{{At: marks[0].At, Label: fmt.Sprintf("%d more of yours", len(marks))}}
	}
	return marks
}
