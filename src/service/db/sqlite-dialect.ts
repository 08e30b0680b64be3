import { type LimitNode, SqliteDialect, SqliteQueryCompiler, ValueNode } from 'kysely';

class Compiler extends SqliteQueryCompiler {
  protected override visitLimit(node: LimitNode): void {
    if (ValueNode.is(node.limit) && Number.isSafeInteger(node.limit.value)) this.append(`limit ${node.limit.value}`);
    else super.visitLimit(node);
  }
}

/** SQLite plans a statement anew each time that its limit is bound as a parameter, so here it is part of the text. */
export class DialectWithPlainLimits extends SqliteDialect {
  override createQueryCompiler(): Compiler {
    return new Compiler();
  }
}
