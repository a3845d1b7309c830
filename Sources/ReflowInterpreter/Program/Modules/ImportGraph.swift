/// A program's modules, and which of them each `import` means. Modules are indices into `modules`.
struct ImportGraph: Sendable {
    /// An import whose module is in the program.
    struct Edge: Sendable {
        let module: Int
        let statement: Import
    }

    struct File: Sendable {
        let module: Int
        let sharedWith: [Int]
        /// Its own, and those that any file of its module re-exports.
        var imports: [Edge]

        func isIn(_ other: Int) -> Bool { module == other || sharedWith.contains(other) }
    }

    private(set) var modules: [Module] = []
    private(set) var files: [File] = []
    /// For each module, the one that it lies in without being listed there.
    private(set) var hosts: [Int?] = []
    /// For each module, itself and what importing it brings along, by the number of steps.
    private(set) var exports: [[(module: Int, steps: Int)]] = []
    /// For each module, those that the compiler loads to build it.
    private(set) var reach: [Set<Int>] = []
    private var indices: [String: Int] = [:]
    private var namesakes: [Symbol: [Int]] = [:]

    init(_ sources: [SourceFile], imports: [[Import]]) {
        for source in sources {
            let file = File(module: add(source.module), sharedWith: source.sharedWith.map { add($0) }, imports: [])
            files.append(file)
        }
        hosts = modules.map { $0.host.flatMap { indices[$0] } }
        var used: [Set<Int>] = modules.map { Set($0.dependencies.compactMap { indices[$0] }) }
        var passedOn: [[Edge]] = modules.map { _ in [] }
        for (index, statements) in imports.enumerated() {
            let file: File = files[index]
            files[index].imports = edges(for: statements, in: file.module)
            used[file.module].formUnion(files[index].imports.map(\.module))
            guard case let exported = statements.filter(\.isExported), !exported.isEmpty else { continue }
            for module in [file.module] + file.sharedWith { passedOn[module] += edges(for: exported, in: module) }
        }
        for index in files.indices {
            files[index].imports += passedOn[hosts[files[index].module] ?? files[index].module]
        }
        for module in modules.indices {
            used[module].formUnion(passedOn[module].map(\.module) + (hosts[module].map { [$0] } ?? []))
        }
        exports = modules.indices.map { Self.closure(of: $0) { passedOn[$0].map(\.module) } }
        reach = modules.indices.map { Set(Self.closure(of: $0) { Array(used[$0]) }.map(\.module)) }
    }

    /// With one more file like the last. Nil unless both are in one module alone, and import nothing of the program.
    func adding(_ source: SourceFile, imports: [Import]) -> ImportGraph? {
        guard let last = files.last, last.module == indices[source.module.id], last.imports.isEmpty,
            last.sharedWith.isEmpty, source.sharedWith.isEmpty, edges(for: imports, in: last.module).isEmpty
        else { return nil }
        var grown: ImportGraph = self
        grown.files.append(last)
        return grown
    }

    /// The module that a name means in another. Of namesakes, that is the one that it depends on.
    func module(named name: Symbol, from user: Int?) -> Int? {
        guard let candidates = namesakes[name] else { return nil }
        guard candidates.count > 1, let user else { return candidates.first }
        let own: Module = modules[user]
        return candidates.first { $0 == user || own.dependencies.contains(modules[$0].id) }
            ?? candidates.first { modules[$0].settings.platform == own.settings.platform } ?? candidates.first
    }

    private mutating func add(_ module: Module) -> Int {
        if let known = indices[module.id] { return known }
        indices[module.id] = modules.count
        if module.host == nil { namesakes[Symbol(module.name), default: []].append(modules.count) }
        modules.append(module)
        return modules.count - 1
    }

    private func edges(for statements: [Import], in user: Int) -> [Edge] {
        statements.compactMap { statement in
            module(named: statement.module, from: user).map { Edge(module: $0, statement: statement) }
        }
    }

    private static func closure(of start: Int, next: (Int) -> [Int]) -> [(module: Int, steps: Int)] {
        var found: [(module: Int, steps: Int)] = [(start, 0)]
        var seen: Set<Int> = [start]
        var place = 0
        while place < found.count {
            let (module, steps) = found[place]
            found += next(module).filter { seen.insert($0).inserted }.map { ($0, steps + 1) }
            place += 1
        }
        return found
    }
}
