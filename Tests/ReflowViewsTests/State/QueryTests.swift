import Testing

struct QueryTests {
    private static let models = """
        @Model final class Park {
            @Attribute(.unique) var name: String
            @Relationship(deleteRule: .cascade, inverse: \\Tree.park) var trees: [Tree] = []
            init(_ name: String) { self.name = name }
        }
        @Model final class Tree {
            var name: String
            var height: Int
            var park: Park?
            init(_ name: String, _ height: Int) { self.name = name; self.height = height }
        }
        let container: ModelContainer = {
            let container = try! ModelContainer(for: Tree.self, Park.self, configurations: .init(isStoredInMemoryOnly: true))
            let park = Park("North")
            container.mainContext.insert(park)
            park.trees = [Tree("rowan", 12), Tree("Box", 2), Tree("alder", 20)]
            return container
        }()

        """

    private func fixture(_ members: String, _ body: String) throws -> Fixture {
        let view =
            "struct Screen: View { @Environment(\\.modelContext) var context\n\(members)\nvar body: some View { VStack {\n\(body)\n} } }"
        return try Fixture(view: "Screen().modelContainer(container)", declaring: Self.models + view)
    }

    @Test(arguments: [
        ("@Query var trees: [Tree]", ["rowan", "Box", "alder"]),
        ("@Query(sort: \\Tree.name) var trees: [Tree]", ["alder", "Box", "rowan"]),
        (
            "@Query(filter: #Predicate<Tree> { $0.height > 5 }, sort: \\.height, order: .reverse) var trees: [Tree]",
            ["alder", "rowan"]
        ),
        (
            "@Query(sort: [.init(\\Tree.park?.name), SortDescriptor(\\Tree.height)]) var trees: [Tree]",
            ["Box", "rowan", "alder"]
        ),
        (
            "@Query var trees: [Tree]\ninit() { var d = FetchDescriptor<Tree>(); d.fetchLimit = 1; _trees = Query(d) }",
            ["rowan"]
        ),
    ])
    func aQueryFiltersAndSorts(_ query: String, _ names: [String]) throws {
        let fixture = try fixture(query, "ForEach(trees) { Text($0.name) }")
        #expect(fixture.texts == names)
        #expect(fixture.warnings == [])
    }

    @Test func aQueryFollowsInsertsEditsAndCascadingDeletes() throws {
        var fixture = try fixture(
            "@Query(filter: #Predicate<Tree> { $0.height > 5 }) var tall: [Tree]\n@Query var parks: [Park]",
            """
            Text(tall.map(\\.name).joined(separator: " "))
            Button("Plant") { context.insert(Tree("oak", 30)) }
            Button("Cut") { tall[0].height = 1 }
            Button("Close") { context.delete(parks[0]) }
            """)
        for (button, shown) in [("Plant", "rowan alder oak"), ("Cut", "alder oak"), ("Close", "oak")] {
            try fixture.tap(button)
            #expect(fixture.texts.first == shown)
        }
    }

    @Test func eitherSideOfARelationshipSetsTheOther() throws {
        var fixture = try fixture(
            "@Query var trees: [Tree]\n@Query var parks: [Park]",
            """
            Text(parks.map { "\\($0.name)\\($0.trees.count)" }.joined() + " " + (trees[0].park?.name ?? "none"))
            Button("Move") { trees[0].park = Park("South") }
            Button("Drop") { parks[1].trees.removeAll() }
            Button("Again") { context.insert(Park("South")) }
            """)
        #expect(fixture.texts.first == "North3 North")
        for (button, shown) in [
            ("Move", "North2South1 South"), ("Drop", "North2South0 none"), ("Again", "North2South0 none"),
        ] {
            try fixture.tap(button)
            #expect(fixture.texts.first == shown)
        }
    }

    @Test func aContainerForATypeStartsEmptyAndNoContainerWarns() throws {
        let screen =
            Self.models
            + "struct Screen: View { @Query var trees: [Tree]; var body: some View { Text(\"\\(trees.count)\") } }"
        let empty = try Fixture(view: "Screen().modelContainer(for: Tree.self, inMemory: true)", declaring: screen)
        #expect(empty.texts == ["0"] && empty.warnings == [])
        let filled = "Screen().modelContainer(for: Tree.self) { try! $0.get().mainContext.insert(Tree(\"a\", 1)) }"
        #expect(try Fixture(view: filled, declaring: screen).texts == ["1"])
        #expect(try Fixture(view: "Screen()", declaring: screen).warnings.first?.contains("no modelContainer") == true)
    }

    @Test func aQueryFetchesTheModelOfItsGenericView() throws {
        let fixture = try Fixture(
            view: "First { park in VStack { Row(park: park) } }.modelContainer(container)",
            declaring: Self.models + """
                struct Row: View { let park: Park; var body: some View { Text(park.name) } }
                struct First<Model: PersistentModel, Content: View>: View {
                    @Query private var models: [Model]
                    let content: (Model) -> Content
                    var body: some View { if let model = models.first { content(model) } }
                }
                """)
        #expect(fixture.texts == ["North"])
    }
}
