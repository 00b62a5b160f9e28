package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

// The header of an if or a switch may declare what it tests, or set err, and does nothing else.
func TestNoWorkIsHiddenInAHeader(t *testing.T) {
	files := token.NewFileSet()
	check := func(header ast.Stmt) {
		assignment, ok := header.(*ast.AssignStmt)
		if header == nil || ok && assignment.Tok == token.DEFINE {
			return
		}
		if ok {
			if last, ok := assignment.Lhs[len(assignment.Lhs)-1].(*ast.Ident); ok && last.Name == "err" {
				return
			}
		}
		t.Errorf("%s: move this to a line of its own", files.Position(header.Pos()))
	}
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case filepath.Ext(path) != ".go":
			return nil
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			switch s := node.(type) {
			case *ast.IfStmt:
				check(s.Init)
			case *ast.SwitchStmt:
				check(s.Init)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
