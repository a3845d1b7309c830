import Testing

@testable import ReflowSession
@testable import TestSupport

struct DependenciesTests {
    private func words(_ preview: String) throws -> [String] {
        let session = try Session(
            source: """
                import Dependencies
                import DependenciesMacros
                @DependencyClient struct Greeter {
                    var greet: @Sendable (_ name: String) -> String = { _ in "default" }
                    var load: @Sendable () throws -> Int
                }
                extension Greeter: DependencyKey {
                    static let liveValue = Greeter(greet: { "live \\($0)" }, load: { 1 })
                    static let previewValue = Greeter(greet: { "preview \\($0)" })
                }
                private enum CountKey: DependencyKey { static let liveValue = 3 }
                extension DependencyValues {
                    var greeter: Greeter { get { self[Greeter.self] } set { self[Greeter.self] = newValue } }
                    var count: Int { get { self[CountKey.self] } set { self[CountKey.self] = newValue } }
                }
                final class Model {
                    @Dependency(\\.count) var count
                    @Dependency(Greeter.self) var greeter
                    @Dependency(\\.uuid) var uuid
                }
                var count: Int { @Dependency(\\.count) var count; return count }
                #Preview { \(preview) }
                """)
        #expect(session.guesses == [])
        return session.words
    }

    @Test func aPreviewTakesThePreviewValueAndElseTheLiveOne() throws {
        #expect(try words(#"Text(Model().greeter.greet(name: "Al")); Text("\(count)")"#) == ["preview Al", "3"])
    }

    @Test func anEndpointThatWasLeftOutThrows() throws {
        #expect(try words(#"Text((try? Model().greeter.load()) == nil ? "threw" : "ran")"#) == ["threw"])
    }

    @Test func aModelKeepsTheOverridesThatItWasMadeWith() throws {
        let preview = #"""
            let model = withDependencies { $0.count = 9; $0.uuid = .incrementing } operation: { Model() }
            Text("\(model.count) \(count)"); Text(model.uuid().uuidString)
            """#
        #expect(try words(preview) == ["9 3", "00000000-0000-0000-0000-000000000000"])
    }

    @Test func preparedDependenciesLast() throws {
        #expect(try words(#"let _ = prepareDependencies { $0.count = 5 }; Text("\(count)")"#) == ["5"])
    }
}
