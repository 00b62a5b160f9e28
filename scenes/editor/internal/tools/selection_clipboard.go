package tools

import (
	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// pasting is a paste that is waiting for the clipboard.
type pasting struct {
	*ui.Pasting
	// at is where its middle is to go.
	at physics.Point
	// clip is read in the background, and is nil if the clipboard holds none.
	clip *maps.Episode
}

func (s *Selection) copied() *maps.Episode {
	return draft.Copy(s.workspace.Episode(), draft.Carried(s.workspace.Episode(), s.Refs))
}

// copy puts the selection on the clipboard, or says why it cannot. It returns the number of things copied.
func (s *Selection) copy() int {
	clip := s.copied()
	text, err := draft.ClipText(s.workspace.Episode(), clip)
	if err != nil {
		s.notifier.NotifyLong("Nothing was copied: " + err.Error() + ".")
		return 0
	}
	s.frame.Copy(text)
	return len(draft.All(clip))
}

// startPaste asks for the clipboard, to add it under the pointer, or else in the middle of the view.
func (s *Selection) startPaste(f *ui.Frame) {
	at := s.canvas.Area.Centre()
	if f.Over(s.canvas.Area) {
		at = f.Pointer
	}
	p := &pasting{at: draft.Table(s.workspace.Episode()).Clamp(s.canvas.Camera.ToTable(at))}
	p.Pasting = f.Paste(func(text string) (_ string, err error) {
		p.clip, err = draft.ParseClip(text)
		return text, err
	})
	s.pasting = p
}

// finishPaste adds what was on the clipboard, once that has come and no dialog is open.
func (s *Selection) finishPaste(f *ui.Frame) {
	p := s.pasting
	if p == nil || f.InputBlocked {
		return
	}
	if _, ended := p.Result(); !ended {
		return
	}
	s.pasting = nil
	if p.clip == nil {
		return
	}
	if n := draft.DropForeignPosts(s.workspace.Episode(), p.clip); n > 0 {
		s.notifier.NotifyLong("Left out " + words.Count(n, "post") + ", of a side or of rules that this episode does not have.")
	}
	if all := draft.All(p.clip); len(all) > 0 {
		s.addMoved("paste", p.clip, p.at.Sub(draft.Bounds(p.clip, all).Middle()))
	}
	f.Redraw()
}
