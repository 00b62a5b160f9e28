// Package form binds TOML documents to Go values. One list of fields serves to
// read a table, to write it and to describe it, so the three cannot disagree.
//
// Unlike a plain decoder it goes on after a fault, so that all are reported at
// once, and it remembers the line of every value.
package form

import "slices"

// Fault is something wrong with a document.
type Fault struct {
	Line int
	// Key is the path of the value at fault, such as "side[0].budget".
	Key   string
	Cause string
}

// Type says how one kind of value is read and written.
type Type[T any] struct {
	Shape Shape
	// Read converts a node, or reports to the reader why it cannot.
	Read  func(*Reader, *Node) T
	Write func(T) string
}

// Shape describes the values that a key takes, in the terms of JSON Schema.
type Shape struct {
	Type string
	// Min and Max bound a number or the length of a list, unless both are zero.
	Min, Max float64
	Choices  []string
	// Item is that of a list's items, or of the values of a table with any keys.
	Item   *Shape
	Fields func() []Field
	// Variants, in place of all the above, lists shapes of which a value has one.
	// Name, if it is set, is what they are called. They may contain themselves.
	Variants func() []Shape
	Name     string
}

// Field is one key of a table, bound to the variable that holds its value.
type Field struct {
	Key, Help string
	Required  bool
	// Alternative, if it is set, is a key that can be given in place of a required one.
	Alternative string
	Shape       Shape

	// gathers is set if it takes the numbers that stand loose beside it.
	gathers bool
	// read is given nil if the key is absent.
	read  func(*Reader, *Node)
	write func(*writer)
}

// Version is a document's version number, which must be the first field. It is
// written as the lowest that has every key in use.
func Version(key string, newest int, help string) Field {
	f := Need(key, new(int), Whole[int](1, newest), help)
	f.write = func(w *writer) { w.versionKey = key }
	return f
}

// Since marks a key as new in a version of its document.
func (f Field) Since(version int) Field {
	write := f.write
	f.write = func(w *writer) {
		before := w.Len()
		write(w)
		if w.Len() > before {
			w.version = max(w.version, version)
		}
	}
	return f
}

// Unless lets a required key be left out of a table that has another.
func (f Field) Unless(key string) Field {
	f.Alternative = key
	return f
}

// Need binds a key that must be given.
func Need[T any](key string, v *T, t Type[T], help string) Field {
	f := bind(key, v, t, help, func() bool { return false })
	f.Required = true
	return f
}

// Maybe binds a key that is left out when its value is zero.
func Maybe[T comparable](key string, v *T, t Type[T], help string) Field {
	return bind(key, v, t, help, func() bool { return *v == *new(T) })
}

// Default binds a key that is left out when it has its usual value, which may
// depend on the fields listed before it. Zero is left out too, unless the type
// would read it back.
func Default[T comparable](key string, v *T, t Type[T], usual func() T, help string) Field {
	zeroIsUnset := t.Shape.Type == "string" || t.Shape.Min > 0
	f := bind(key, v, t, help, func() bool { return *v == usual() || zeroIsUnset && *v == *new(T) })
	f.read = func(r *Reader, n *Node) {
		if n == nil {
			*v = usual()
		} else {
			*v = t.Read(r, n)
		}
	}
	return f
}

// Some binds a list that is left out when it is empty.
func Some[S ~[]T, T any](key string, v *S, item Type[T], help string) Field {
	return bind(key, v, List[S](item), help, func() bool { return len(*v) == 0 })
}

func bind[T any](key string, v *T, t Type[T], help string, omit func() bool) Field {
	return Field{
		Key: key, Help: help, Shape: t.Shape,
		read: func(r *Reader, n *Node) {
			if n != nil {
				*v = t.Read(r, n)
			}
		},
		write: func(w *writer) {
			if !omit() {
				w.pair(key, t.Write(*v))
			}
		},
	}
}

// Table binds a [table]. List it after the plain keys, as TOML demands.
func Table(key string, fields func() []Field, help string) Field {
	return Field{
		Key: key, Help: help, Shape: Shape{Type: "object", Fields: fields},
		read: func(r *Reader, n *Node) {
			switch {
			case n == nil:
				for _, f := range fields() {
					f.read(r, nil)
				}
			case n.kind != table:
				r.Expect(n, "a table, headed ["+n.header()+"]")
			default:
				r.table(n, fields())
			}
		},
		write: func(w *writer) { w.table(key, fields(), false) },
	}
}

// Tables binds a [[list]] of at most limit tables.
func Tables[T any](key string, v *[]T, fields func(*T) []Field, limit int, help string) Field {
	item := Shape{Type: "object", Fields: func() []Field { return fields(new(T)) }}
	return Field{
		Key: key, Help: help, Shape: Shape{Type: "array", Item: &item, Max: float64(limit)},
		read: func(r *Reader, n *Node) {
			tables := r.tables(n, limit)
			*v = slices.Grow(*v, len(tables))[:len(tables)]
			for i, table := range tables {
				r.table(table, fields(&(*v)[i]))
			}
		},
		write: func(w *writer) {
			for i := range *v {
				w.table(key, fields(&(*v)[i]), true)
			}
		},
	}
}
