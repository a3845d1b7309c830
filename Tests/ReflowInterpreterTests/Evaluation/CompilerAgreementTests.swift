import ReflowInterpreter
import Testing

/// `Scripts/record-programs.sh` records what each program prints when `swiftc` compiles it.
@Suite struct CompilerAgreementTests {
    @Test(arguments: try SamplePrograms.all().map(\.path))
    func aProgramPrintsWhatItPrintsWhenCompiled(name: String) throws {
        let script = Script(files: try SamplePrograms.all().filter { $0.path == name })
        #expect(script.error == nil)
        #expect(script.warnings.map { "\($0.position.line): \($0.message)" } == [])
        let lines = [script.output, try SamplePrograms.compiledOutput(of: name)].map { $0.split(separator: "\n") }
        #expect(lines[0].count == lines[1].count)
        for (interpreted, compiled) in zip(lines[0], lines[1]) { #expect(interpreted == compiled) }
    }
}
