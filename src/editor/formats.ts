import * as vscode from 'vscode';
import { formatsFor } from '../format';

export const format = formatsFor(vscode.env.language);
