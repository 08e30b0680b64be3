// The library's types are inferred from zod's schemas, so tsc's own declarations would need zod and half of src/.
// These spell out what each type comes to, and import nothing.
import { dirname } from 'node:path';
import ts from 'typescript';

const { TypeFlags, SymbolFlags, ElementFlags, SignatureKind } = ts;
const longestInline = 400;

export function declarationsOf(entry, tsconfig) {
  const { config } = ts.readConfigFile(tsconfig, ts.sys.readFile);
  const program = ts.createProgram([entry], ts.parseJsonConfigFileContent(config, ts.sys, dirname(tsconfig)).options);
  const checker = program.getTypeChecker();
  const exported = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))
    .map((alias) => {
      const symbol = checker.getAliasedSymbol(alias);
      const isFunction = symbol.flags & SymbolFlags.Function;
      const type = isFunction ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol);
      return { name: alias.name, symbol, type };
    });
  const names = new Map(exported.map(({ type, name }) => [type, name]));
  /** The long types, by their text, so that each is written once. */
  const shared = new Map();

  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((at) => program.isSourceFileDefaultLibrary(at.getSourceFile()));

  function docOf(symbol) {
    const text = ts.displayPartsToString(symbol.getDocumentationComment(checker));
    return text && `/** ${text} */\n`;
  }

  function nameOf(type) {
    if (names.has(type)) return names.get(type);
    let text = spell(type);
    if (text.length > longestInline) text = shared.get(text) ?? shared.set(text, `Shape${shared.size + 1}`).get(text);
    names.set(type, text);
    return text;
  }

  function spell(type) {
    if (type.isUnion()) return type.types.map(nameOf).join(' | ').replace('false | true', 'boolean');
    if (type.isIntersection() && type.types.some(({ flags }) => !(flags & TypeFlags.Object)))
      return type.types.map(nameOf).join(' & ');
    if (!(type.flags & (TypeFlags.Object | TypeFlags.Intersection))) return checker.typeToString(type);
    if (checker.isTupleType(type)) return `[${elementsOf(type)}]`;
    if (isBuiltIn(type.symbol) && type.symbol.flags & SymbolFlags.Interface) {
      const given = type.symbol.name === 'Uint8Array' ? [] : (type.typeArguments ?? []);
      const used = given.slice(0, type.symbol.name === 'AsyncIterable' ? 1 : type.target?.typeParameters?.length);
      return used.length > 0 ? `${type.symbol.name}<${used.map(nameOf).join(', ')}>` : type.symbol.name;
    }
    return membersOf(type, checker.getPropertiesOfType(type));
  }

  function elementsOf(tuple) {
    const { elementFlags, labeledElementDeclarations: labels } = tuple.target;
    const elements = checker.getTypeArguments(tuple).map((element, index) => {
      const label = labels?.[index]?.name.getText() ?? `item${index}`;
      if (elementFlags[index] & ElementFlags.Rest) return `...${label}: Array<${nameOf(element)}>`;
      return `${label}${elementFlags[index] & ElementFlags.Optional ? '?' : ''}: ${nameOf(element)}`;
    });
    return elements.join(', ');
  }

  function signatureOf(signature) {
    const parameters = signature.parameters.map((parameter) => {
      const type = checker.getTypeOfSymbol(parameter);
      if (ts.isRestParameter(parameter.valueDeclaration)) return elementsOf(type);
      return `${parameter.name}${checker.isOptionalParameter(parameter.valueDeclaration) ? '?' : ''}: ${nameOf(type)}`;
    });
    return `(${parameters.join(', ')}): ${nameOf(signature.getReturnType())}`;
  }

  function membersOf(type, properties) {
    const keyOf = ({ name }) => (/^[a-z_$][\w$]*$/i.test(name) ? name : JSON.stringify(name));
    const members = [
      ...checker.getSignaturesOfType(type, SignatureKind.Call).map(signatureOf),
      ...checker.getIndexInfosOfType(type).map((index) => `[key: ${nameOf(index.keyType)}]: ${nameOf(index.type)}`),
      ...properties.map(
        (each) =>
          `${docOf(each)}${keyOf(each)}${each.flags & SymbolFlags.Optional ? '?' : ''}: ${nameOf(checker.getTypeOfSymbol(each))}`,
      ),
    ];
    return `{\n${members.map((member) => `${member};\n`.replace(/^(?=.)/gm, '  ')).join('')}}`;
  }

  function declare({ name, symbol, type }) {
    if (symbol.flags & SymbolFlags.Function)
      return `declare function ${name}${signatureOf(type.getCallSignatures()[0])};`;
    if (!(symbol.flags & SymbolFlags.Class)) return `type ${name} = ${spell(type)};`;
    const own = checker.getPropertiesOfType(type).filter((each) => !isBuiltIn(each));
    return `declare class ${name} extends ${nameOf(type.getBaseTypes()[0])} ${membersOf(type, own)}`;
  }

  const declared = exported.map((each) => `${docOf(each.symbol)}export ${declare(each)}`);
  const shapes = [...shared].map(([text, name]) => `type ${name} = ${text};`);
  return `${[...declared, ...shapes, 'export {};'].join('\n\n')}\n`;
}
