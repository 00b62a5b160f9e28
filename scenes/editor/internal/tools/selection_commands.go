package tools

import (
	"slices"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/maps/plane"
	"deadair/physics"
	"deadair/scenes/editor/internal/canvas"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// handleKeys acts on the keys that work on the selection.
func (s *Selection) handleKeys(f *ui.Frame) {
	defer s.finishPaste(f)
	switch {
	case s.pasting == nil && f.Pressed(ui.Paste):
		s.startPaste(f)
	case f.Pressed(ui.SelectAll):
		s.useSelector()
		s.Set(slices.DeleteFunc(draft.All(s.workspace.Episode()), func(r draft.Ref) bool { return r.List == draft.Zones && s.canvas.HideZones })...)
	case len(s.Refs) == 0:
	case f.Pressed(ui.Copy):
		if n := s.copy(); n > 0 {
			s.notifier.Notify("Copied " + words.Count(n, "thing") + ". " + s.frame.Keys.Name(ui.Paste) + " pastes at the pointer, here or in another editor.")
		}
	case f.Pressed(ui.Cut):
		if s.copy() > 0 {
			s.erase(draft.Carried(s.workspace.Episode(), s.Refs))
		}
	case f.Pressed(ui.Duplicate):
		s.Duplicate()
	case s.point > 0 && len(s.Refs) == 1 && f.Pressed(ui.Delete):
		s.RemovePoint(s.Refs[0], s.point-1)
	case f.Pressed(ui.Delete):
		s.Delete()
	default:
		s.Turn(turnKeys(f))
		s.nudge(f)
	}
}

// Duplicate adds a copy of the selection beside it.
func (s *Selection) Duplicate() {
	clip := s.copied()
	box := draft.Bounds(clip, draft.All(clip))
	by := physics.Point{X: box.Size().X + physics.Inch}
	if box.Size().X > 2*box.Size().Y {
		by = physics.Point{Y: box.Size().Y + physics.Inch}
	}
	table := draft.Table(s.workspace.Episode())
	for _, step := range []physics.Point{by, {X: -by.X, Y: -by.Y}, {X: physics.Inch, Y: physics.Inch}} {
		by = step
		if table.Holds(box.Lo.Add(by)) && table.Holds(box.Hi.Add(by)) {
			break
		}
	}
	s.addMoved("duplicate", clip, by)
}

// addMoved adds a clip at an offset from where it was, and selects it.
func (s *Selection) addMoved(label string, clip *maps.Episode, by physics.Point) {
	if !s.canvas.SnapOff {
		by = plane.OnGrid(by, canvas.GridStep)
	}
	// It is slid back until all of it is on the table, if it fits there.
	box, table := draft.Bounds(clip, draft.All(clip)), draft.Table(s.workspace.Episode())
	if room := (physics.Box{Lo: table.Lo.Sub(box.Lo), Hi: table.Hi.Sub(box.Hi)}); room.Size().X >= 0 && room.Size().Y >= 0 {
		by = room.Clamp(by)
	}
	if added := s.add(label, draft.Moved(clip, plane.Shift(by))); added != nil {
		s.useSelector()
		s.Set(added...)
	}
}

// Delete deletes the selection.
func (s *Selection) Delete() { s.erase(s.Refs) }

// erase deletes things with their fittings, and says what else that has changed.
func (s *Selection) erase(refs []draft.Ref) {
	var notes []string
	s.workspace.Draft.Edit("delete", func(e *maps.Episode) { notes = draft.Delete(e, draft.Attached(e, refs)...) })
	s.Clear()
	if len(notes) > 0 {
		s.notifier.NotifyLong(draft.Tell("Deleted.", notes) + " " + s.frame.Keys.Name(ui.Undo) + " brings it all back.")
	}
}

// RemovePoint removes one point of a thing, if it has enough.
func (s *Selection) RemovePoint(r draft.Ref, i int) {
	points := slices.Clone(r.Points(s.workspace.Episode()))
	s.point = 0
	last := len(points) - 1
	switch {
	case i > last:
		return
	case len(points) <= r.MinPoints(s.workspace.Episode()):
		s.notifier.Notify("It needs all the points that it has left.")
		return
	case last > 3 && points[0] == points[last] && i%last == 0:
		points = append(points[1:last], points[1])
	default:
		points = slices.Delete(points, i, i+1)
	}
	s.workspace.Draft.Edit("remove a point", func(e *maps.Episode) { draft.Reshape(e, r, points) })
}

// Transform moves the selection and all that it carries. Edits with the same run are undone as one.
func (s *Selection) Transform(run, label string, m plane.Transform) {
	s.workspace.Draft.Merge(run, label, func(e *maps.Episode) { draft.Move(e, draft.Carried(e, s.Refs), m) })
}

// Turn turns the selection clockwise.
func (s *Selection) Turn(degrees float64) {
	if degrees != 0 {
		s.Transform("", "turn", plane.Turn(draft.Pivot(s.workspace.Episode(), s.Refs), degrees))
	}
}

func (s *Selection) nudge(f *ui.Frame) {
	step := canvas.GridStep
	if s.canvas.SnapOff {
		step = physics.Inch / 10
	}
	for _, a := range canvas.Arrows() {
		if f.Shift() && f.Pressed(a.Command) {
			by := physics.Point{X: a.Direction.X * step, Y: a.Direction.Y * step}
			s.Transform("nudge", "move", plane.Shift(keptOnTable(s.workspace.Episode(), draft.Bounds(s.workspace.Episode(), s.Refs), by)))
		}
	}
}

// add adds a clip to the table as one step, and returns what it added. If it cannot, it says why.
func (s *Selection) add(label string, clip *maps.Episode) (added []draft.Ref) {
	if refusal := draft.RefuseAdd(s.workspace.Episode(), clip); refusal != "" {
		s.notifier.Notify("That cannot be added: " + refusal + ".")
		return nil
	}
	s.workspace.Draft.Edit(label, func(e *maps.Episode) { added = draft.Paste(e, clip) })
	return added
}
