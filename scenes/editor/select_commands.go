package editor

import (
	"slices"
	"strings"

	"deadair/internal/words"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/plane"
	"deadair/scenes/internal/ui"
)

// obey acts on the keys that work on the selection.
func (s *Scene) obey(f *ui.Frame) {
	t := &s.canvas.selector
	switch {
	case f.Pressed(ui.Paste):
		s.paste(f)
	case f.Pressed(ui.SelectAll):
		s.take(nil)
		s.choose(slices.DeleteFunc(draft.All(s.episode()), func(r draft.Ref) bool { return r.List == draft.Zones && s.canvas.hideZones })...)
	case len(s.selected) == 0:
	case f.Pressed(ui.Copy):
		t.clipboard = s.copied()
		s.app.Notify("Copied " + words.Count(len(draft.All(t.clipboard)), "thing") + ". " + s.keyName(ui.Paste) + " pastes at the pointer.")
	case f.Pressed(ui.Cut):
		t.clipboard = s.copied()
		s.erase(draft.Carried(s.episode(), s.selected))
	case f.Pressed(ui.Duplicate):
		s.duplicate()
	case t.corner > 0 && len(s.selected) == 1 && f.Pressed(ui.Delete):
		s.removePoint(s.selected[0], t.corner-1)
	case f.Pressed(ui.Delete):
		s.erase(s.selected)
	default:
		s.turn(turning(f))
		s.nudge(f)
	}
}

func (s *Scene) copied() *maps.Episode {
	return draft.Copy(s.episode(), draft.Carried(s.episode(), s.selected))
}

// paste lays the clipboard under the pointer, or else in the middle of the view.
func (s *Scene) paste(f *ui.Frame) {
	clip := s.canvas.selector.clipboard
	if clip == nil {
		s.app.Notify("Nothing has been copied yet.")
		return
	}
	at := s.panels.table.Centre()
	if f.Over(s.panels.table) {
		at = f.Pointer
	}
	s.lay("paste", clip, draft.Table(s.episode()).Clamp(s.camera.ToTable(at)).Sub(draft.Bounds(clip, draft.All(clip)).Middle()))
}

// duplicate lays a copy of the selection beside it.
func (s *Scene) duplicate() {
	clip := s.copied()
	box := draft.Bounds(clip, draft.All(clip))
	by := physics.Point{X: box.Size().X + physics.Inch}
	if box.Size().X > 2*box.Size().Y {
		by = physics.Point{Y: box.Size().Y + physics.Inch}
	}
	table := draft.Table(s.episode())
	for _, step := range []physics.Point{by, {X: -by.X, Y: -by.Y}, {X: physics.Inch, Y: physics.Inch}} {
		by = step
		if table.Holds(box.Lo.Add(by)) && table.Holds(box.Hi.Add(by)) {
			break
		}
	}
	s.lay("duplicate", clip, by)
}

// lay adds a clip some way from where it was, and selects it.
func (s *Scene) lay(label string, clip *maps.Episode, by physics.Point) {
	if !s.canvas.snapOff {
		by = plane.OnGrid(by, gridStep)
	}
	// It is slid back until all of it is on the table, if it fits there.
	box, table := draft.Bounds(clip, draft.All(clip)), draft.Table(s.episode())
	if room := (physics.Box{Lo: table.Lo.Sub(box.Lo), Hi: table.Hi.Sub(box.Hi)}); room.Size().X >= 0 && room.Size().Y >= 0 {
		by = room.Clamp(by)
	}
	if added := s.add(label, draft.Moved(clip, plane.Shift(by))); added != nil {
		s.take(nil)
		s.choose(added...)
	}
}

// erase deletes things with their fittings, and says what else that has changed.
func (s *Scene) erase(refs []draft.Ref) {
	const most = 6
	var notes []string
	s.draft.Edit("delete", func(e *maps.Episode) { notes = draft.Delete(e, draft.Attached(e, refs)...) })
	s.choose()
	if len(notes) > most {
		notes = append(notes[:most], words.Count(len(notes)-most, "other change"))
	}
	if len(notes) > 0 {
		s.app.NotifyLong("Deleted. Also, " + strings.Join(notes, "; ") + ". " + s.keyName(ui.Undo) + " brings it all back.")
	}
}

func (s *Scene) removePoint(r draft.Ref, i int) {
	points := slices.Clone(r.Points(s.episode()))
	s.canvas.selector.corner = 0
	last := len(points) - 1
	switch {
	case i > last:
		return
	case len(points) <= r.MinPoints(s.episode()):
		s.app.Notify("It needs all the points that it has left.")
		return
	case last > 3 && points[0] == points[last] && i%last == 0:
		points = append(points[1:last], points[1])
	default:
		points = slices.Delete(points, i, i+1)
	}
	s.draft.Edit("remove a point", func(e *maps.Episode) { draft.Reshape(e, r, points) })
}

// shift moves the selection and all that it carries.
func (s *Scene) shift(run, label string, m plane.Transform) {
	s.draft.Merge(run, label, func(e *maps.Episode) { draft.Move(e, draft.Carried(e, s.selected), m) })
}

func (s *Scene) turn(degrees float64) {
	if degrees != 0 {
		s.shift("", "turn", plane.Turn(draft.Pivot(s.episode(), s.selected), degrees))
	}
}

func (s *Scene) nudge(f *ui.Frame) {
	step := gridStep
	if s.canvas.snapOff {
		step = physics.Inch / 10
	}
	for _, a := range arrows() {
		if f.Shift() && f.Pressed(a.command) {
			by := physics.Point{X: a.way.X * step, Y: a.way.Y * step}
			s.shift("nudge", "move", plane.Shift(keptOnTable(s.episode(), draft.Bounds(s.episode(), s.selected), by)))
		}
	}
}
