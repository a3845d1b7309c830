/// Looking top-level names up as source runs, which is when a doubtful choice is worth a warning.
extension Interpreter {
    func globals(named name: Symbol, from scope: LexicalScope) -> MemberGroup? {
        guard let group = program.globals(named: name, from: scope, besides: library) else { return nil }
        if let doubt = program.doubt(aboutGlobal: name, among: group, from: scope) { warn(doubt) }
        return group
    }

    func warnIfDoubtful(type name: Symbol, from scope: LexicalScope) {
        if program.index.mayBeDoubtful(name, from: scope), let doubt = program.doubt(aboutType: name, from: scope) {
            warn(doubt)
        }
    }

    /// Where the `name` of `module.name` is looked up.
    func scope(of name: Symbol, inModule module: Symbol) -> LexicalScope {
        program.scope(of: name, inModule: module, from: program.scope(ofFile: position.file))
    }
}
