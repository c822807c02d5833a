package dev.triage.domain.intake.rules;

import java.util.List;

/**
 * The headers that Jira, Redmine, Backlog and Mantis write in other languages, and the usual words of testers' sheets. A
 * line is a language: Japanese, Chinese, Korean, Russian, German, French, Spanish, then Portuguese and Italian.
 */
final class TrackerHeaders {

    private TrackerHeaders() {}

    /** The best first. They rank below the role's own names. */
    static List<String> of(FieldRole role) {
        String names = switch (role) {
            case ID -> """
                    課題キー, キー, 課題 ID, チケット番号, 番号
                    问题关键字, 事务密钥, 关键字, 问题ID, Bug编号, 缺陷编号, 缺陷ID, 编号, 編號
                    이슈 키, 이슈 ID, 번호
                    Ключ проблемы, Ключ задачи, Ключ, Идентификатор проблемы, Идентификатор задачи, Номер
                    Vorgangsschlüssel, Schlüssel, Vorgangs-ID
                    Clé de ticket, Clé, ID de ticket, Identifiant
                    Clave de incidencia, Clave, ID de la incidencia
                    Chave da item, Chave do item, Chave, ID da item, Núm, Chiave ticket, ID ticket""";
            case TITLE -> """
                    要約, 題名
                    概要, 主题, 摘要, Bug标题, 缺陷标题, 主旨, 標題
                    요약, 제목
                    Тема, Резюме, Название, Заголовок, Сводка, Краткое описание
                    Thema, Betreff
                    Résumé, Sujet
                    Resumen, Asunto
                    Resumo, Assunto, Riepilogo, Oggetto, Sommario, Titolo""";
            case BODY -> """
                    詳細
                    缺陷描述, 问题描述, Bug描述, 概述, 說明
                    설명
                    Описание
                    Descrizione""";
            case PRECONDITIONS -> """
                    前提条件
                    前置条件
                    Предусловия, Предусловие
                    Vorbedingungen
                    Préconditions
                    Precondiciones
                    Pré-condições""";
            case STEPS -> """
                    再現方法, 再現手順
                    重现步骤, 问题重现步骤, 复现步骤
                    재현 절차
                    Шаги воспроизведения, Шаги по воспроизведению, Шаги для воспроизведения, Шаги
                    Schritte zur Reproduktion
                    Étapes pour reproduire
                    Pasos para reproducir, Pasos
                    Passos para reproduzir, Passos para reprodução, Passos""";
            case EXPECTED -> """
                    期待結果
                    预期结果, 期望结果
                    기대 결과
                    Ожидаемый результат
                    Erwartetes Ergebnis
                    Résultat attendu
                    Resultado esperado""";
            case ACTUAL -> """
                    実際の結果
                    实际结果
                    실제 결과
                    Фактический результат
                    Tatsächliches Ergebnis
                    Résultat obtenu
                    Resultado actual, Resultado obtenido
                    Resultado atual, Resultado obtido""";
            case VERSION -> """
                    影響するバージョン, 発生バージョン, 製品バージョン
                    影响版本, 产品版本
                    Затронутые версии, Версия продукта, Версия
                    Betrifft Version(en), Produktversion
                    Affecte la/les version(s), Version du produit
                    Versiones afectadas, Versión del producto, Versión
                    Versões afetadas, Versão do produto, Versão""";
            case ENVIRONMENT -> """
                    環境, プラットフォーム
                    环境, 平台, 操作系统
                    환경
                    Окружение, Среда, Платформа
                    Umgebung, Plattform, Betriebssystem
                    Environnement, Plate-forme, Système d'exploitation
                    Entorno, Plataforma, Sistema operativo
                    Ambiente, Sistema operacional, Navegador""";
            case NOTES -> """
                    追加情報
                    附注
                    Дополнительные сведения
                    Zusätzliche Informationen
                    Informations complémentaires
                    Información adicional
                    Informações adicionais""";
            case COMMENT -> """
                    コメント, コメント1, コメント2, コメント3, コメント4, 最新のコメント
                    评论, 注释
                    댓글
                    Комментарий
                    Kommentar
                    Commentaire
                    Comentario, Comentar
                    Commento""";
            case UPDATED -> """
                    更新日, 更新日時, 最終更新
                    已更新, 更新于, 最后更新
                    변경일
                    Обновлено
                    Aktualisiert, Zuletzt aktualisiert
                    Mise à jour, Mis à jour
                    Actualizada, Actualizado
                    Atualizado(a), Atualizado, Alterado em, Aggiornato""";
            case PRIORITY -> "優先度, 优先级, 우선순위, Приоритет, Priorität, Priorité, Prioridad, Prioridade";
            case SEVERITY ->
                "重要度, 严重性, 严重程度, 심각도, Серьезность, Auswirkung, Schweregrad, Sévérité, Severidad, Gravidade, Severidade";
            case COMPONENT -> "コンポーネント, 模块, 所属模块, 컴포넌트, Компоненты, Компонент, Komponente(n), Composants, Componentes";
            case LABELS -> "ラベル, 标签, 레이블, Метки, Stichwörter, Étiquettes, Etiquetas, Rótulos";
            case WITHHELD -> """
                    報告者, 担当者, 作成者, 登録者, 更新者, 状態, ステータス, プロジェクトの説明, 親チケット, 親チケットの題名
                    报告人, 经办人, 创建者, 作者, 指派给, 报告员, 状态, 项目描述, 父任务
                    보고자, 담당자, 상태, 프로젝트 설명
                    Автор, Исполнитель, Назначена, Инициатор, Статус, Описание проекта, Родительская задача
                    Autor, Bearbeiter, Ersteller, Zugewiesen an, Projektbeschreibung, Übergeordnete Aufgabe
                    Rapporteur, Responsable, Créateur, Auteur, Assigné à, État, Statut, Description du projet, Tâche parente
                    Informador, Persona asignada, Creador, Asignado a, Estado, Descripción del proyecto, Tarea padre
                    Relator, Responsável, Criador, Atribuído a, Atribuído para, Situação, Descrição do projeto, Tarefa pai""";
            default -> "";
        };
        return names.isEmpty() ? List.of() : List.of(names.replace("\n", ", ").split(", "));
    }
}
