package exchange

import (
	"fmt"
	"slices"
	"sync/atomic"

	"deadair/maps"
	"deadair/maps/exchange/internal/tiled"
)

// Cache keeps a Tiled map's ground picture for the next import, if that would paint
// the same. The zero value is empty. It is safe on many goroutines.
type Cache struct{ last atomic.Pointer[ground] }

// ground is a painted picture, and what was noted of it.
type ground struct {
	// key is a fingerprint of the files and the view.
	key     string
	picture *maps.Picture
	notes   []string
}

// paint makes the ground picture of the layers that are shown.
func (t *tiledMap) paint(cache *Cache) {
	pixels := func(v vec) tiled.Point { return tiled.Point{X: v.x * t.Grid.X, Y: v.y * t.Grid.X} }
	t.view.From, t.view.Size = pixels(t.origin), pixels(t.size)
	painting := t.Prepare(t.view)
	if painting == nil {
		return
	}
	if cache == nil {
		cache = &Cache{}
	}
	key := t.fingerprint()
	g := cache.last.Load()
	if g == nil || g.key != key {
		g = t.groundOf(painting)
		g.key = key
		cache.last.Store(g)
	}
	t.picture = g.picture
	for _, note := range g.notes {
		t.notes.say(note)
	}
}

func (t *tiledMap) fingerprint() string {
	t.read.Write(fmt.Append(nil, t.view.From, t.view.Size))
	for i, l := range t.Layers {
		if !slices.Contains(t.view.Layers, l) {
			continue
		}
		shown := mapped(l.Objects, func(o *tiled.Object) bool { return o.Tile != nil && !t.view.Without[o] })
		if l.Kind != tiled.ObjectLayer || slices.Contains(shown, true) {
			t.read.Write(fmt.Append(nil, i, shown))
		}
	}
	return string(t.read.Sum(nil))
}

// groundOf keeps a picture that covers the map by itself as the file that it is.
func (t *tiledMap) groundOf(painting *tiled.Painting) *ground {
	s := sketch{size: t.size}
	if original := painting.Original(); original == nil || s.setPicture(original) != nil {
		data, err := painting.PNG()
		if err == nil && data != nil {
			s.picture, err = maps.NewPicture(data)
		}
		if err != nil {
			s.notes.say(fmt.Sprintf("Left out the picture: %v.", err))
		} else if s.picture != nil && painting.Shrunk() {
			s.notes.say(fmt.Sprintf("Shrank the picture to %d by %d pixels.", s.picture.Size().X, s.picture.Size().Y))
		}
	}
	return &ground{picture: s.picture, notes: append(s.notes.sentences(), t.Faults()...)}
}
